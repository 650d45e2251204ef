// The speed and memory targets. Exits with 1 if one is missed; README.md has the method.

#include "app/engine.hpp"
#include "game/monsters.hpp"
#include "game/particles.hpp"
#include "game/player.hpp"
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
constexpr double most_seconds_with_debris = 0.0015;
constexpr double most_megabytes = 48;
constexpr double most_seconds_a_crowded_tick = 0.0005;
constexpr double most_seconds_to_load = 0.100; // a map or a save; and to write a save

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

/// Runs the benchmark's rounds, and holds their mean time by the clock on the wall to the target.
void time_rounds(benchmark::State& state, double target, std::string_view what, auto round) {
    const auto start = std::chrono::steady_clock::now();
    for ([[maybe_unused]] auto each : state) {
        round();
    }
    const Seconds taken = std::chrono::steady_clock::now() - start;
    hold_to(taken.count() / static_cast<double>(state.iterations()), target, what);
}

harness::Arguments at_its_fullest(const std::string& map) {
    return {
        {"iwad", harness::freedoom(map.starts_with("MAP") ? 2 : 1)}, {"warp", map}, {"skill", "4"}};
}

void frame(benchmark::State& state, const std::string& map, const std::string& renderer) {
    agd::Options options;
    options.renderer = renderer;
    options.mode_arguments = {{"iwad", harness::freedoom(map.starts_with("MAP") ? 2 : 1)},
                              {"warp", map}};
    const harness::Scratch saves;
    agd::Paths paths = harness::build_paths();
    paths.data = saves.path();
    agd::Setup setup{options, paths};
    agd::Engine engine{setup, options};
    agd::Encoder encoder{agd::ColorDepth::truecolor};
    agd::Script script{lap, "lap", engine.actions()};

    double bytes = 0;
    time_rounds(state, most_seconds_a_frame, fmt::format("{} in {}", map, renderer), [&] {
        if (script.finished()) {
            script = {lap, "lap", engine.actions()};
        }
        engine.tick(script.next());
        const agd::Screen& screen = engine.draw(agd::reference_screen, 2);
        bytes += static_cast<double>(encoder.encode(screen, agd::Encoder::Fidelity::moving).size());
    });
    state.counters["kB"] = bytes / frames / 1000;
}

void crowded_tick(benchmark::State& state) {
    harness::Playground game{at_its_fullest("E4M7")};
    game.tick(0);
    doom::World& world = game.world();
    game.player<doom::Player>().powers.fill(doom::whole_level);
    world.entities.each<doom::Mind>([&](doom::Entity monster, const doom::Mind&) {
        doom::wake(world, monster, world.player);
        ++state.counters["monsters"];
    });
    time_rounds(state, most_seconds_a_crowded_tick, "a crowded tick", [&] { game.tick(0); });
}

/// The session's tick and frame go through the core's compositor and encoder, as in play.
void debris(benchmark::State& state) {
    constexpr int pieces = 500;
    harness::Playground game{harness::Arguments{{"iwad", harness::freedoom()}, {"warp", "E1M1"}}};
    game.tick(0);
    doom::World& world = game.world();
    agd::Compositor compositor{game.bench().setup(), game.bench().hosts()};
    agd::Encoder encoder{agd::ColorDepth::truecolor};
    time_rounds(state, most_seconds_with_debris, "a frame with debris", [&] {
        const int lacking = pieces - static_cast<int>(world.particles.size());
        doom::spray(world, doom::eye_of(world) + doom::facing_of(world) * 160,
                    {0xB0A090, lacking, 170, 6, 70});
        game.tick(0);
        const auto draw = [&](const agd_frame& frame) { game.session().draw(frame); };
        benchmark::DoNotOptimize(encoder.encode(compositor.compose(agd::reference_screen, 2, draw),
                                                agd::Encoder::Fidelity::moving));
    });
}

void load_map(benchmark::State& state) {
    harness::Playground game{at_its_fullest("MAP12")};
    time_rounds(state, most_seconds_to_load, "loading a map",
                [&] { game.session().start("MAP12", 4); });
}

void use_slot(benchmark::State& state, const std::string& map, bool loading) {
    harness::Playground game{at_its_fullest(map)};
    game.play("70 fire");
    doom::Session& session = game.session();
    session.save(2);
    time_rounds(state, most_seconds_to_load, "a save or a load",
                [&] { loading ? session.load(2) : session.save(2); });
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
        for (const char* renderer : {"ascii", "block", "gritty", "pixel", "red_mist"}) {
            const std::string name = fmt::format("frame/{}/{}", map, renderer);
            benchmark::RegisterBenchmark(name.c_str(), frame, map, renderer)->Iterations(frames);
        }
    }
    benchmark::RegisterBenchmark("crowded_tick/E4M7", crowded_tick)->Iterations(frames);
    benchmark::RegisterBenchmark("debris/E1M1", debris)->Iterations(frames);
    benchmark::RegisterBenchmark("load_map/MAP12", load_map)->Iterations(20);
    for (const std::string map : {"E4M7", "MAP12"}) {
        benchmark::RegisterBenchmark(("save/" + map).c_str(), use_slot, map, false)->Iterations(20);
        benchmark::RegisterBenchmark(("load/" + map).c_str(), use_slot, map, true)->Iterations(20);
    }
    benchmark::RegisterBenchmark("launch", launch)->Iterations(20)->UseManualTime();
    benchmark::RegisterBenchmark("memory", memory)->Iterations(1);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return missed_a_target() ? 1 : 0;
}
