// The real program on a pty, played by the clock: its bytes, its processor time and its lag.

#include "bench/targets.hpp"
#include "harness/freedoom.hpp"
#include "harness/laps.hpp"
#include "harness/pty.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <numeric>

#include <sys/resource.h>

namespace bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr double tick_rate = 35;
constexpr agd::Size large_screen{240, 67};

/// A connection between the game and the terminal.
struct Route {
    double bits_a_second = 1e18;
    std::chrono::microseconds round_trip{};
    std::chrono::microseconds jitter{}; ///< the most that is added, each way
};

/// A route, and how well the game must play over it.
struct Trial {
    Route route;
    double least_fps;
    double most_key_milliseconds;
};

constexpr Trial slow_link{{2e6, 100ms, 5ms}, 33, 200};
constexpr Trial nearby_slow_link{{2e6}, 30, 150};
constexpr Trial very_slow_link{{1e6, 150ms, 5ms}, 30, 300};
constexpr Trial barely_slow_link{{20e6, 100ms, 5ms}, 33, 170};

/// A game that has just put its first frame on the screen.
struct Seat {
    Seat(const std::string& map, const std::string& renderer, const std::string& script,
         harness::Command flags = {}, agd::Size size = agd::reference_screen,
         const Route& route = {}, const std::string& claims = "") {
        flags.insert(flags.end(), {"--nosound", "--iwad", harness::freedoom_for(map), "--warp", map,
                                   "--renderer", renderer});
        if (!script.empty()) {
            flags.insert(flags.end(), {"--script", home.write("script", script)});
        }
        game = std::make_unique<harness::Pty>(home, flags, size);
        game->claim(claims);
        for (harness::SlowLink* link : {&game->link, &game->uplink}) {
            link->bits_a_second = route.bits_a_second;
            link->delay = route.round_trip / 2;
            link->jitter = route.jitter;
        }
        if (!game->wait_for("HEALTH")) {
            throw std::runtime_error{"the game did not start: " + game->screen().text()};
        }
    }

    struct Usage {
        double seconds;
        double frames;
        double kilobytes;
        double cpu_milliseconds;
    };

    /// What the game uses while something is done.
    [[nodiscard]] Usage watch(const std::function<void()>& task) const {
        const auto read = [&] {
            return Usage{Seconds{Clock::now().time_since_epoch()}.count(),
                         static_cast<double>(game->frames()),
                         static_cast<double>(game->output().size()) / 1000,
                         game->cpu_time().count() * 1000};
        };
        const Usage before = read();
        task();
        const Usage after = read();
        return {after.seconds - before.seconds, after.frames - before.frames,
                after.kilobytes - before.kilobytes,
                after.cpu_milliseconds - before.cpu_milliseconds};
    }

    [[nodiscard]] Usage watch(int milliseconds) const {
        return watch([&] { game->idle(milliseconds); });
    }

    harness::Home home;
    std::unique_ptr<harness::Pty> game;
};

std::string laps(int count) {
    std::string script;
    for (int i = 0; i < count; ++i) {
        script += harness::lap;
    }
    return script;
}

Seat::Usage two_laps(benchmark::State& state, const Seat& seat) {
    Seat::Usage usage{};
    seat.game->wait_until([&] { return seat.game->frames() > 2; }); // past the level's autosave
    for ([[maybe_unused]] auto once : state) {
        usage = seat.watch(static_cast<int>(2 * harness::ticks_a_lap * 1000 / tick_rate));
    }
    state.counters["fps"] = usage.frames / usage.seconds;
    state.counters["kB"] = usage.kilobytes / usage.frames;
    state.counters["ms"] = usage.cpu_milliseconds / usage.frames;
    return usage;
}

void moving(benchmark::State& state, const std::string& map, const std::string& renderer) {
    const auto usage = two_laps(state, {map, renderer, laps(3)});
    at_most(state, "kB", usage.kilobytes / usage.frames, renderer == "gritty" ? 14 : 20);
    at_most(state, "ms", usage.cpu_milliseconds / usage.frames, 0.6);
}

void moving_256(benchmark::State& state, const std::string& map, const std::string& renderer) {
    const auto usage = two_laps(state, {map, renderer, laps(3), {"--set", "video.colors=256"}});
    at_most(state, "kB", usage.kilobytes / usage.frames, 10);
}

void moving_large(benchmark::State& state, const std::string& map, const std::string& renderer) {
    const auto usage = two_laps(state, {map, renderer, laps(3), {}, large_screen});
    at_most(state, "ms", usage.cpu_milliseconds / usage.frames, 2);
}

/// libvterm skips the images, so this is our side of their cost alone. An image that has not
/// changed is not sent, and a lap has three such ticks against a wall, so the player turns all the
/// time.
void bitmap(benchmark::State& state, std::string_view claims, const std::string& size) {
    const auto usage = two_laps(state, {"E1M1",
                                        "bitmap",
                                        "105 forward run turn_left\n"
                                        "105 forward run boost fire turn_right\n"
                                        "105 forward run turn_left\n",
                                        {"--set", "plugin.bitmap.size=" + size},
                                        agd::reference_screen,
                                        {},
                                        std::string{claims}});
    if (size == "320x200" && claims != harness::Pty::sixel) {
        at_least(state, "fps", std::round(usage.frames / usage.seconds), tick_rate);
        if (claims == harness::Pty::shared_memory) {
            at_most(state, "ms", usage.cpu_milliseconds / usage.frames, 1.5);
        } else {
            at_most(state, "kB", usage.kilobytes / usage.frames, 45);
        }
    }
}

void resting(benchmark::State& state, const std::string& map, const std::string& renderer) {
    for ([[maybe_unused]] auto once : state) {
        const Seat seat{map, renderer, ""};
        seat.game->idle(1500);
        const auto still = seat.watch(3000);
        at_most(state, "kB_still", still.kilobytes / (still.seconds * tick_rate),
                renderer == "red_mist" ? 5 : 0.5);

        seat.game->type("\x1b");
        seat.game->wait_for("PAUSED");
        seat.game->idle(200);
        const auto paused = seat.watch(500);
        at_most(state, "kB_paused", paused.kilobytes, 0);
        at_most(state, "ms_paused", paused.cpu_milliseconds, 0);
    }
}

/// Runs and turns with real keys, and times each turn of gravity from its key to the HUD.
std::vector<double> flip_on_the_run(harness::Pty& game) {
    int row = 0;
    while (game.screen().line(row).find("NORMAL") == std::string::npos) {
        ++row;
    }
    const auto label = [&] { return game.screen().line(row).substr(0, 12); };
    game.type("\x1b[57441u\x1b[57441;2:3u\x1b[57441u\x1b[119;2u"); // Shift and W, kitty's way
    std::vector<double> lags;
    for (int flip = 0; flip < 12; ++flip) {
        game.type(flip % 2 == 0 ? "\x1b[1;2:1D" : "\x1b[1;2:3D"); // the left arrow, down or up
        game.idle(400 + 7 * flip); // so that the keys fall all over the tick
        const std::string before = label();
        const auto pressed = Clock::now();
        game.type("\x1b[103;2u\x1b[103;2:3u");
        game.wait_until([&] { return label() != before; });
        lags.push_back(Seconds{Clock::now() - pressed}.count() * 1000);
    }
    return lags;
}

template <const Trial& Link>
void over_a_slow_link(benchmark::State& state, const std::string& map,
                      const std::string& renderer) {
    for ([[maybe_unused]] auto once : state) {
        const Seat seat{map, renderer, "", {}, agd::reference_screen, Link.route};
        std::vector<double> lags;
        const auto usage = seat.watch([&] { lags = flip_on_the_run(*seat.game); });
        state.counters["kB"] = usage.kilobytes / usage.frames;
        at_least(state, "fps", usage.frames / usage.seconds, Link.least_fps);
        at_most(state, "ms_worst_key", std::ranges::max(lags), Link.most_key_milliseconds);
    }
}

void local_keys(benchmark::State& state) {
    for ([[maybe_unused]] auto once : state) {
        const Seat seat{"E1M1", "gritty", ""};
        const std::vector<double> lags = flip_on_the_run(*seat.game);
        state.counters["ms_worst_key"] = std::ranges::max(lags);
        at_most(state, "ms_key",
                std::reduce(lags.begin(), lags.end()) / static_cast<double>(lags.size()),
                1000 / tick_rate);
    }
}

double children_cpu_milliseconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

void chocolate_doom(benchmark::State& state, bool blit) {
    harness::Home home;
    home.program = "/usr/games/chocolate-doom";
    home.environment["SDL_VIDEODRIVER"] = "dummy";
    harness::Command flags{"-iwad", harness::freedoom(), "-timedemo",
                           "demo1", "-nosound",          "-nogui"};
    if (!blit) {
        flags.emplace_back("-noblit");
    }
    for ([[maybe_unused]] auto once : state) {
        const double before = children_cpu_milliseconds();
        const harness::Outcome outcome = harness::run(home, flags);
        const std::size_t words = outcome.err.find("timed ");
        if (words == std::string::npos) {
            state.SkipWithError("chocolate-doom did not play its demo");
            return;
        }
        state.counters["ms"] =
            (children_cpu_milliseconds() - before) / std::stod(outcome.err.substr(words + 6));
    }
}

void launch(benchmark::State& state, bool answers) {
    const harness::Home home;
    double total = 0;
    for ([[maybe_unused]] auto round : state) {
        const auto start = Clock::now();
        harness::Pty game{home, {"--iwad", harness::freedoom(), "--warp", "E1M1"}};
        game.answers_queries = answers;
        game.wait_for("HEALTH");
        total += Seconds{Clock::now() - start}.count() * 1000;
    }
    at_most(state, "ms", total / static_cast<double>(state.iterations()), 150);
}

void memory(benchmark::State& state) {
    const harness::Home home;
    for ([[maybe_unused]] auto once : state) {
        harness::Pty game{home,
                          {"--iwad", harness::freedoom(), "--warp", "E1M1", "--script",
                           home.write("laps.txt", laps(10))}};
        game.idle(20'000);
        std::ifstream status{fmt::format("/proc/{}/status", game.pid())};
        std::string word;
        while (status >> word && word != "VmHWM:") {
        }
        double kilobytes = 1e9; // unreadable counts as missed
        status >> kilobytes;
        at_most(state, "MB", kilobytes / 1024, 48);
    }
}

} // namespace

void add_terminal_benchmarks() {
    benchmark::RegisterBenchmark("chocolate_doom", chocolate_doom, true)->Iterations(1);
    benchmark::RegisterBenchmark("chocolate_doom/noblit", chocolate_doom, false)->Iterations(1);
    add_scenes("moving", moving);
    add_scenes("moving_256", moving_256);
    add_scenes("moving_240x67", moving_large);
    for (const auto& [name, claims] : {std::pair{"shared_memory", harness::Pty::shared_memory},
                                       {"png", harness::Pty::kitty_images},
                                       {"sixel", harness::Pty::sixel}}) {
        for (const char* size : {"320x200", "640x400"}) {
            const std::string title = fmt::format("bitmap/{}/{}", name, size);
            benchmark::RegisterBenchmark(title.c_str(), bitmap, claims, size)->Iterations(1);
        }
    }
    add_scenes("resting", resting);
    add_scenes("slow_link", over_a_slow_link<slow_link>);
    add_scenes("nearby_slow_link", over_a_slow_link<nearby_slow_link>);
    add_scenes("very_slow_link", over_a_slow_link<very_slow_link>);
    add_scenes("barely_slow_link", over_a_slow_link<barely_slow_link>);
    benchmark::RegisterBenchmark("local_keys", local_keys)->Iterations(1);
    benchmark::RegisterBenchmark("launch", launch, true)->Iterations(20);
    benchmark::RegisterBenchmark("launch/unanswered", launch, false)->Iterations(20);
    benchmark::RegisterBenchmark("memory", memory)->Iterations(1);
}

} // namespace bench
