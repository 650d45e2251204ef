// Runs the benchmarks, and exits with 1 if a target is missed.

#include "bench/targets.hpp"
#include "harness/freedoom.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

int& misses() {
    static int count = 0;
    return count;
}

void report(benchmark::State& state, const std::string& name, double figure, double target,
            bool met) {
    state.counters[name] = figure;
    if (!met) {
        state.SetLabel(fmt::format("MISSED: the target for {} is {:.4g}", name, target));
        ++misses();
    }
}

} // namespace

void at_most(benchmark::State& state, const std::string& name, double figure, double target) {
    report(state, name, figure, target, figure <= target);
}

void at_least(benchmark::State& state, const std::string& name, double figure, double target) {
    report(state, name, figure, target, figure >= target);
}

void add_scenes(const std::string& name, Scene scene, int rounds) {
    for (const char* map : maps) {
        for (const char* renderer : renderers) {
            const std::string title = fmt::format("{}/{}/{}", name, map, renderer);
            benchmark::RegisterBenchmark(title.c_str(), scene, map, renderer)->Iterations(rounds);
        }
    }
}

} // namespace bench

int main(int argc, char** argv) {
    if (harness::freedoom(1).empty() || harness::freedoom(2).empty()) {
        fmt::print("The benchmarks need Freedoom.\n");
        return 77; // Meson's "skipped"
    }
    bench::add_terminal_benchmarks();
    bench::add_fidelity_benchmarks();
    bench::add_game_benchmarks();
    bench::add_huge_benchmarks();
    bench::add_crowd_benchmarks();
    bench::add_sound_benchmarks();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    fmt::print("{} targets missed\n", bench::misses());
    return bench::misses() > 0 ? 1 : 0;
}
