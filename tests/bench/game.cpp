// The game's own work, in this process and at full speed.

#include "bench/targets.hpp"
#include "client/client.hpp"
#include "harness/laps.hpp"
#include "harness/menu_keys.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/particles.hpp"
#include "world/viewpoint.hpp"

namespace bench {
namespace {

constexpr int a_minute_of_ticks = 2100;

/// Runs the benchmark's rounds, and holds their mean time by the clock on the wall to the target.
void time_rounds(benchmark::State& state, double most_milliseconds, auto round) {
    const auto start = std::chrono::steady_clock::now();
    for ([[maybe_unused]] auto each : state) {
        round();
    }
    const Seconds taken = std::chrono::steady_clock::now() - start;
    at_most(state, "ms", taken.count() * 1000 / static_cast<double>(state.iterations()),
            most_milliseconds);
}

harness::Arguments at_its_fullest(const std::string& map) {
    return {{"iwad", harness::freedoom_for(map)}, {"warp", map}, {"skill", "4"}};
}

/// Tick, draw and encode, with warm caches and no terminal: the one to profile.
void frame(benchmark::State& state, const std::string& map, const std::string& renderer) {
    harness::Laps laps{map, renderer, agd::ColorDepth::truecolor};
    time_rounds(state, 1, [&] { benchmark::DoNotOptimize(laps.run()); });
}

void crowded_tick(benchmark::State& state) {
    harness::Playground game{at_its_fullest("E4M7")};
    game.tick(0);
    doom::World& world = game.world();
    game.player<doom::Player>().powers.fill(doom::whole_level);
    world.entities.each<doom::MonsterAI>([&](doom::Entity monster, const doom::MonsterAI&) {
        doom::wake(world, monster, world.players.front());
        ++state.counters["monsters"];
    });
    time_rounds(state, 0.5, [&] { game.tick(0); });
}

void debris(benchmark::State& state) {
    constexpr int pieces = 500;
    harness::Laps laps{"E1M1", "gritty", agd::ColorDepth::truecolor};
    laps.stand();
    doom::World& world = laps.game().world();
    time_rounds(state, 1.5, [&] {
        const int lacking = pieces - static_cast<int>(world.particles.size());
        doom::spray(world,
                    doom::eye_of(world, world.players.front()) +
                        doom::facing_of(world, world.players.front()) * 160,
                    {0xB0A090, lacking, 170, 6, 70});
        benchmark::DoNotOptimize(laps.stand());
    });
}

/// Risky attacks one after another, each watched to its end, at the colosseum's largest size.
void colosseum_frame(benchmark::State& state) {
    const harness::Scratch saves;
    agd::Paths paths = harness::build_paths();
    paths.data = saves.path();
    agd::Options options;
    options.mode = "colosseum";
    agd::Setup setup{options, paths};
    agd::Engine engine{setup, options};
    agd::Client client{engine, setup, options};
    agd::Encoder encoder{agd::ColorDepth::truecolor};
    constexpr agd::Size size{110, 38};
    double spent = 0;
    for ([[maybe_unused]] auto each : state) {
        for (int tries = 0; !engine.wants_ticks(); ++tries) {
            if (tries > 20) {
                state.SkipWithError("these keys led to no fight");
                return;
            }
            // In a shop, the way out is above the first of the wares.
            client.tick(engine.actions().named(tries % 6 == 5 ? "cursor_up" : "choice3"));
            client.tick(engine.wants_ticks() ? 0 : engine.actions().named("confirm"));
        }
        const auto start = std::chrono::steady_clock::now();
        client.tick(0);
        benchmark::DoNotOptimize(encoder.encode(client.draw(size, 2)));
        spent += Seconds{std::chrono::steady_clock::now() - start}.count();
    }
    at_most(state, "ms", spent * 1000 / static_cast<double>(state.iterations()), 1);
}

void load_map(benchmark::State& state) {
    harness::Playground game{at_its_fullest("MAP12")};
    time_rounds(state, 100, [&] { game.session().start("MAP12", 4); });
}

void use_slot(benchmark::State& state, const std::string& map, bool loading) {
    harness::Playground game{at_its_fullest(map)};
    game.play("70 fire");
    doom::Session& session = game.session();
    session.save(2, "");
    time_rounds(state, 100, [&] { loading ? session.load(2) : session.save(2, ""); });
}

/// Nine saves of the fullest map, among those of fifty other games, which a new launch has not
/// seen.
void load_page(benchmark::State& state) {
    harness::Playground game{at_its_fullest("E4M7")};
    for (int slot = 0; slot < doom::slot_count; ++slot) {
        game.session().save(slot, "");
    }
    const harness::Scratch& folder = game.plugin_host().folder();
    std::string other = folder.read("saves/freedoom1/save_slot_0.json");
    other.insert(other.rfind(']'), R"(,{"name":"other.wad","maps":[1]})");
    for (int number = 0; number < 100; ++number) {
        folder.write(fmt::format("saves/other{}/save_slot_{}.json", number / 2, number % 2), other);
    }
    const auto milliseconds_of = [&](const char* key) {
        const auto start = std::chrono::steady_clock::now();
        harness::press(game, key);
        return 1000 * Seconds{std::chrono::steady_clock::now() - start}.count();
    };
    for ([[maybe_unused]] auto each : state) {
        game.relaunch(at_its_fullest("E4M7"));
        harness::press(game, "escape");
        harness::select(game, "Load");
        at_most(state, "open_ms", milliseconds_of("enter"), 50);
        at_most(state, "key_ms", milliseconds_of("down"), 10);
    }
}

} // namespace

void add_game_benchmarks() {
    add_scenes("frame", frame, a_minute_of_ticks);
    benchmark::RegisterBenchmark("crowded_tick/E4M7", crowded_tick)->Iterations(a_minute_of_ticks);
    benchmark::RegisterBenchmark("debris/E1M1", debris)->Iterations(a_minute_of_ticks);
    benchmark::RegisterBenchmark("colosseum_frame", colosseum_frame)->Iterations(350);
    benchmark::RegisterBenchmark("load_map/MAP12", load_map)->Iterations(20);
    benchmark::RegisterBenchmark("load_page/E4M7", load_page)->Iterations(5);
    for (const std::string map : {"E4M7", "MAP12"}) {
        benchmark::RegisterBenchmark(("save/" + map).c_str(), use_slot, map, false)->Iterations(20);
        benchmark::RegisterBenchmark(("load/" + map).c_str(), use_slot, map, true)->Iterations(20);
    }
}

} // namespace bench
