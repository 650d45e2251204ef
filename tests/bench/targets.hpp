// What the benchmarks share. README.md has their method and their figures.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <chrono>
#include <string>

namespace bench {

using Seconds = std::chrono::duration<double>;

inline constexpr std::array maps{"E1M1", "MAP01", "MAP12"};
inline constexpr std::array renderers{"ascii", "block", "gritty", "pixel", "red_mist"};

/// These report a figure, and make the whole run fail if it misses its target.
void at_most(benchmark::State& state, const std::string& name, double figure, double target);
void at_least(benchmark::State& state, const std::string& name, double figure, double target);

/// Registers NAME/MAP/RENDERER for every map and renderer.
using Scene = void (*)(benchmark::State& state, const std::string& map,
                       const std::string& renderer);
void add_scenes(const std::string& name, Scene scene, int rounds = 1);

void add_terminal_benchmarks();
void add_fidelity_benchmarks();
void add_game_benchmarks();
void add_huge_benchmarks();
void add_crowd_benchmarks();
void add_sound_benchmarks();

} // namespace bench
