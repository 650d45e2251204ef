// Maps far larger than any of Freedoom's, and files past the limits.

#include "bench/targets.hpp"
#include "harness/freedoom.hpp"
#include "harness/process.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"
#include "systems/ai/monster_ai.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {
namespace {

constexpr int sectors_a_side = 224; // which makes 100,800 lines
constexpr int horde = 10'000;

struct Cost {
    int status;
    double seconds;
    double megabytes;
};

/// Of the real program, from its start to its end, with 1 GB of address space.
Cost cost_of(const harness::Home& home, const harness::Command& arguments) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        const rlimit cap{rlim_t{1} << 30U, rlim_t{1} << 30U};
        setrlimit(RLIMIT_AS, &cap);
        dup2(creat(home.path("stderr").c_str(), 0600), STDERR_FILENO);
        home.exec(arguments);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    return {harness::status_from(status), Seconds{std::chrono::steady_clock::now() - start}.count(),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// To the first frame, with a save. Each size has four times the last one's.
void load_city(benchmark::State& state, int shrink) {
    const harness::Home home;
    home.write("city.wad", harness::wad_of(harness::city("MAP01", sectors_a_side / shrink,
                                                         horde / shrink / shrink)));
    home.write("script", "1 quicksave");
    for ([[maybe_unused]] auto each : state) {
        const Cost cost = cost_of(
            home, {"city.wad", "--headless", "--script", "script", "--screenshot", "a.txt"});
        at_most(state, "status", cost.status, 0);
        at_most(state, "seconds", cost.seconds, 2);
        at_most(state, "MB", cost.megabytes, 1024);
    }
}

/// Ticks and pictures, while the player runs, turns and fires.
void play_city(benchmark::State& state, bool all_awake) {
    const harness::Scratch scratch;
    harness::Playground game{harness::Arguments{
        {"iwad", harness::freedoom(2)},
        {"wad", scratch.write("city.wad",
                              harness::wad_of(harness::city("MAP01", sectors_a_side, horde)))}}};
    game.tick(0);
    doom::World& world = game.world();
    game.player<doom::Player>().powers.fill(doom::whole_level);
    int monsters = 0;
    world.entities.each<doom::MonsterAI>([&](doom::Entity monster, const doom::MonsterAI&) {
        ++monsters;
        if (all_awake) {
            doom::wake(world, monster, world.players.front());
        }
    });
    const auto held = game.actions().named("forward") | game.actions().named("turn_left") |
                      (all_awake ? game.actions().named("fire") : 0);
    const auto start = std::chrono::steady_clock::now();
    for ([[maybe_unused]] auto each : state) {
        game.ammo(doom::Ammo::bullets) = 50;
        game.tick(held);
        benchmark::DoNotOptimize(harness::Snapshot{game, agd::reference_screen, {2, 2}}.planes());
    }
    const Seconds taken = std::chrono::steady_clock::now() - start;
    at_least(state, "lines", static_cast<double>(world.map.lines.size()), 100'000);
    at_least(state, "monsters", monsters, horde);
    at_least(state, "ticks_a_second", static_cast<double>(state.iterations()) / taken.count(), 35);
}

std::string times(const std::string& piece, std::size_t count) {
    std::string text;
    text.reserve(piece.size() * count);
    for (std::size_t i = 0; i < count; ++i) {
        text += piece;
    }
    return text;
}

/// Each is as large as it can be before a cheaper check would refuse it.
void refuse_oversized(benchmark::State& state) {
    using harness::wad_of;
    constexpr std::size_t megabytes_60 = 60'000'000;
    const auto udmf = [&](const std::string& piece) {
        return wad_of({{"MAP01", ""}, {"TEXTMAP", times(piece, megabytes_60 / piece.size())}});
    };
    const auto lines = [](const std::string& record, std::size_t count) {
        harness::Lumps lumps = harness::two_rooms("MAP01");
        harness::lump_in(lumps, "VERTEXES") += harness::words({-32000, -32000, 32000, 32000});
        harness::lump_in(lumps, "LINEDEFS") = times(record, count);
        return wad_of(lumps);
    };
    const harness::Home home;
    const auto refuse = [&](const char* what, const std::string& file, const std::string& bytes,
                            harness::Command flags) {
        home.write(file, bytes);
        flags.emplace_back("--headless");
        const Cost cost = cost_of(home, flags);
        const bool told =
            cost.status == 1 && home.read("stderr").find("limit") != std::string::npos;
        at_most(state, what, told ? cost.seconds : 99, 1);
    };
    const std::string save = ".local/share/agdoom/saves/freedoom1/save_slot_1.json";
    for ([[maybe_unused]] auto each : state) {
        refuse("lumps", "a.wad", wad_of(harness::Lumps(1'000'000, {"A", ""})), {"a.wad"});
        refuse("lines", "a.wad", lines(std::string(14, '\0'), 4'000'000), {"a.wad"});
        refuse("long_lines", "a.wad", lines(harness::words({6, 7, 0, 0, 0, 0, -1}), 500'000),
               {"a.wad"});
        refuse("crowded_lines", "a.wad", lines(harness::words({0, 1, 0, 0, 0, 9, 9}), 500'000),
               {"a.wad"});
        refuse("udmf_sides", "a.wad", udmf("sidedef{sector=0;}"), {"a.wad"});
        refuse("udmf_depth", "a.wad", udmf("a{"), {"a.wad"});
        refuse("json_depth", save, std::string(megabytes_60, '['), {"--load", "1"});
        refuse("json_values", save, '[' + times("{},", megabytes_60 / 3), {"--load", "1"});
        refuse("json_inner_values", save, R"({"a":[)" + times("{},", megabytes_60 / 3) + "0]}",
               {"--load", "1"});
        refuse("toml_depth", "a.toml", times("a.", 500'000) + "a=1", {"--config", "a.toml"});
        refuse("map_depth", "a.toml", times("a.", 2'000'000) + "a=1", {"--warp", "a.toml"});
    }
}

} // namespace

void add_huge_benchmarks() {
    for (const int shrink : {4, 2, 1}) {
        const std::string name = fmt::format("huge/load/{}_monsters", horde / shrink / shrink);
        benchmark::RegisterBenchmark(name.c_str(), load_city, shrink)->Iterations(1);
    }
    benchmark::RegisterBenchmark("huge/play/asleep", play_city, false)->Iterations(350);
    benchmark::RegisterBenchmark("huge/play/awake", play_city, true)->Iterations(1050);
    benchmark::RegisterBenchmark("huge/refuse", refuse_oversized)->Iterations(1);
}

} // namespace bench
