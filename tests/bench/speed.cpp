// The speed and memory targets. Exits with 1 if one is missed; README.md has the method.

#include "app/engine.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/pty.hpp"
#include "input/script.hpp"
#include "screen/encoder.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <chrono>
#include <fstream>

namespace {

using Seconds = std::chrono::duration<double>;

constexpr double most_seconds_a_frame = 0.001;
constexpr double most_seconds_to_start = 0.150;
constexpr double most_megabytes = 48;

/// Running and turning without a pause, so that every cell changes in every frame.
constexpr const char* lap = "35 forward run\n"
                            "12 forward run turn_left fire\n"
                            "1 use\n"
                            "30 forward run boost\n"
                            "27 forward run turn_right\n";
constexpr int frames = 2100;

bool& missed_a_target() {
    static bool missed = false;
    return missed;
}

void hold_to(double figure, double target, std::string_view what) {
    if (figure > target) {
        fmt::print("MISSED: {} is {:.4g}, over {}\n", what, figure, target);
        missed_a_target() = true;
    }
}

void frame(benchmark::State& state, const std::string& map, const std::string& renderer) {
    agd::Options options;
    options.renderer = renderer;
    options.mode_arguments = {{"iwad", harness::freedoom(map.starts_with("MAP") ? 2 : 1)},
                              {"warp", map}};
    agd::Setup setup{options, harness::build_paths()};
    agd::Engine engine{setup, options};
    agd::Encoder encoder{agd::ColorDepth::truecolor};
    agd::Script script{lap, "lap", engine.actions()};

    double bytes = 0;
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto round : state) {
        if (script.finished()) {
            script = {lap, "lap", engine.actions()};
        }
        engine.tick(script.next());
        const agd::Screen& screen = engine.draw(agd::reference_screen, 2);
        bytes += static_cast<double>(encoder.encode(screen, agd::Encoder::Fidelity::moving).size());
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    state.counters["kB"] = bytes / frames / 1000;
    hold_to(seconds / frames, most_seconds_a_frame, fmt::format("{} in {}", map, renderer));
}

double peak_megabytes(pid_t process) {
    std::ifstream status{fmt::format("/proc/{}/status", process)};
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kilobytes = most_megabytes * 1e6; // unreadable counts as missed
    status >> kilobytes;
    return kilobytes / 1024;
}

void launch(benchmark::State& state) {
    const harness::Home home;
    double total = 0;
    for ([[maybe_unused]] auto round : state) {
        const auto start = std::chrono::steady_clock::now();
        harness::Pty game{home, {"--iwad", harness::freedoom(), "--warp", "E1M1"}};
        game.wait_for("HEALTH");
        const double seconds = Seconds{std::chrono::steady_clock::now() - start}.count();
        state.SetIterationTime(seconds);
        total += seconds;
    }
    hold_to(total / static_cast<double>(state.iterations()), most_seconds_to_start, "launch");
}

void memory(benchmark::State& state) {
    const harness::Home home;
    std::string laps;
    for (int i = 0; i < 10; ++i) {
        laps += lap;
    }
    const std::string script = home.write("laps.txt", laps);
    for ([[maybe_unused]] auto round : state) {
        harness::Pty game{home,
                          {"--iwad", harness::freedoom(), "--warp", "E1M1", "--script", script}};
        game.idle(20'000);
        state.counters["MB"] = peak_megabytes(game.pid());
        hold_to(state.counters["MB"], most_megabytes, "memory");
    }
}

} // namespace

int main(int argc, char** argv) {
    if (harness::freedoom(1).empty() || harness::freedoom(2).empty()) {
        fmt::print("The benchmarks need Freedoom.\n");
        return 77; // Meson's "skipped"
    }
    for (const char* map : {"E1M1", "MAP01", "MAP12"}) {
        for (const char* renderer : {"block", "gritty", "red_mist"}) {
            const std::string name = fmt::format("frame/{}/{}", map, renderer);
            benchmark::RegisterBenchmark(name.c_str(), frame, map, renderer)->Iterations(frames);
        }
    }
    benchmark::RegisterBenchmark("launch", launch)->Iterations(20)->UseManualTime();
    benchmark::RegisterBenchmark("memory", memory)->Iterations(1);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return missed_a_target() ? 1 : 0;
}
