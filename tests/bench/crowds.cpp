// Thousands of monsters awake in one arena, played here and in dsda-doom.
#include "bench/targets.hpp"
#include "harness/freedoom.hpp"
#include "harness/map_builder.hpp"
#include "harness/process.hpp"
#include "harness/referee.hpp"
#include "systems/specials/line_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <thread>

namespace bench {
namespace {

using harness::words;

constexpr int spacing = 96;
constexpr int warm_up_ticks = 35;
constexpr int timed_ticks = 700;

/// A square hall with a pillar for every 64 monsters. The player starts in the middle, on a sphere
/// of invulnerability that outlasts the run.
std::string arena(int monsters) {
    constexpr std::array types{3001, 3002, 3004, 66, 69, 3001, 3005, 9};
    const int reach = static_cast<int>(std::sqrt(monsters) / 2 * 1.03) + 6;
    std::string things = words({0, 0, 0, 1, 7, 8, 0, 0, 2022, 7});
    std::string vertices;
    std::string lines;
    harness::add_square(vertices, lines, 0, 0, (reach + 1) * spacing, true);
    for (int y = -reach, count = 0; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (std::abs(x) % 8 == 4 && std::abs(y) % 8 == 4) {
                harness::add_square(vertices, lines, x * spacing, y * spacing, 32, false);
            } else if (std::max(std::abs(x), std::abs(y)) > 4 && count < monsters) {
                things += words({x * spacing, y * spacing, 0, types.at(count++ % types.size()), 7});
            }
        }
    }
    return harness::one_room(things, vertices, lines);
}

/// A step onto the sphere, a shot that wakes everything, and then nothing.
std::vector<harness::Referee::Move> moves_for(int ticks) {
    std::vector<harness::Referee::Move> moves(ticks);
    for (int tick = 0; tick < ticks; ++tick) {
        moves[tick] = {tick < 3, tick < 20};
    }
    return moves;
}

/// A program that plays the arena. Of its runs, the quickest counts, since other work on the
/// machine can only slow one down.
struct Contestant {
    std::function<bool(int ticks)> play;
    double short_run = doom::infinity;
    double long_run = doom::infinity;

    /// Returns whether both runs succeeded.
    bool race() {
        return time(warm_up_ticks, short_run) && time(warm_up_ticks + timed_ticks, long_run);
    }

    bool time(int ticks, double& best) const {
        const auto start = std::chrono::steady_clock::now();
        const bool has_played = play(ticks);
        best = std::min(best, Seconds{std::chrono::steady_clock::now() - start}.count());
        return has_played;
    }

    /// The difference between the runs leaves out the start-up.
    [[nodiscard]] double milliseconds_a_tick() const {
        return (long_run - short_run) * 1000 / timed_ticks;
    }
};

void crowd(benchmark::State& state, int monsters) {
    const std::string iwad = harness::freedoom(2);
    const harness::Home home;
    home.write("arena.wad", arena(monsters));
    Contestant ours{[&](int ticks) {
        home.write("script", fmt::format("3 forward fire\n17 fire\n{}\n", ticks - 20));
        return harness::run(home, {"--iwad", iwad, "arena.wad", "--skill", "4", "--headless",
                                   "--script", "script"})
                   .status == 0;
    }};

    const bool has_rival = harness::Referee::is_present();
    harness::Referee referee{arena(monsters)};
    Contestant theirs{[&](int ticks) { return referee.play(moves_for(ticks), 4); }};

    for ([[maybe_unused]] auto each : state) {
        if (!ours.race() || (has_rival && !theirs.race())) {
            state.SkipWithError("a run failed");
            return;
        }
    }
    state.counters["dsda_ms"] = has_rival ? theirs.milliseconds_a_tick() : doom::infinity;
    at_most(state, "ms", ours.milliseconds_a_tick(), state.counters["dsda_ms"]);
}

/// The longest tick, of those in which a save is begun and finished.
void save_in_a_crowd(benchmark::State& state, int monsters, double target) {
    const harness::Scratch scratch;
    harness::Playground game{harness::Arguments{
        {"iwad", harness::freedoom(2)}, {"wad", scratch.write("arena.wad", arena(monsters))}}};
    game.play("3 forward fire|17 fire|100");
    double longest = 0;
    for ([[maybe_unused]] auto each : state) {
        for (int tick = 0; tick < 70; ++tick) {
            const auto start = std::chrono::steady_clock::now();
            game.tick(tick == 0 ? game.actions().named("quicksave") : 0);
            longest =
                std::max(longest, Seconds{std::chrono::steady_clock::now() - start}.count() * 1000);
            std::this_thread::sleep_until(start + std::chrono::milliseconds{28});
        }
    }
    at_most(state, "longest_tick_ms", longest, target);
}

/// Every sector starts a mover, the last one first.
void start_movers(benchmark::State& state, int side) {
    const harness::Scratch scratch;
    harness::Playground game{harness::Arguments{
        {"iwad", harness::freedoom(2)},
        {"wad", scratch.write("city.wad", harness::wad_of(harness::city("MAP01", side, 0)))}}};
    doom::World& world = game.world();
    for ([[maybe_unused]] auto once : state) {
        const auto start = std::chrono::steady_clock::now();
        for (int sector = static_cast<int>(world.map.sectors.size()); sector-- > 0;) {
            doom::act_on_sector(world, *world.rules.specials.action("lift"), sector);
        }
        state.counters["movers"] = static_cast<double>(world.movers.size());
        at_most(state, "ms", Seconds{std::chrono::steady_clock::now() - start}.count() * 1000, 250);
    }
}

} // namespace

void add_crowd_benchmarks() {
    for (const int monsters : {5000, 20'000}) {
        benchmark::RegisterBenchmark(fmt::format("crowd/tick/{}", monsters).c_str(), crowd,
                                     monsters)
            ->Iterations(5);
        benchmark::RegisterBenchmark(fmt::format("crowd/save/{}", monsters).c_str(),
                                     save_in_a_crowd, monsters, monsters / 100.0)
            ->Iterations(3);
    }
    for (const int side : {158, 316}) {
        benchmark::RegisterBenchmark(fmt::format("crowd/movers/{}", side * side).c_str(),
                                     start_movers, side)
            ->Iterations(1);
    }
}

} // namespace bench
