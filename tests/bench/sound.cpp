// How late a sound is heard through a real PulseAudio, and what music costs.

#include "audio/audio_thread.hpp"
#include "bench/targets.hpp"
#include "harness/audio_helpers.hpp"
#include "harness/freedoom.hpp"
#include "harness/laps.hpp"
#include "harness/pty.hpp"

#include <fmt/format.h>

#include <fstream>

#include <sys/resource.h>

namespace bench {
namespace {

constexpr const char* known_soundfont = "/usr/share/sounds/sf2/TimGM6mb.sf2";

bool skips_without(benchmark::State& state, const std::string& plugin, bool has_the_rest) {
    if (has_the_rest && harness::PluginHost{}.setup().registry().find(plugin) != nullptr) {
        return false;
    }
    state.SkipWithError(("needs the plugin " + plugin + " and what it plays with").c_str());
    return true;
}

/// From the call that plays a click until a recorder on the server's sink has written it.
/// aplay gets there through ALSA's own pulse device.
void sound_latency(benchmark::State& state, const std::string& backend) {
    if (skips_without(state, backend, harness::PulseServer::is_available())) {
        return;
    }
    const harness::Home home;
    const harness::PulseServer server{home};
    home.write("asoundrc", "pcm.default { type pulse }");
    const harness::ScopedVariables variables{home.environment};
    harness::PluginHost bench;
    const agd::AudioThread audio{
        bench.mixer(), {{&bench.plugin(backend).functions<agd_sound>(), bench.host(backend)}}};
    const auto click =
        bench.mixer().add_clip(std::vector<std::int16_t>(99, 9999), agd::Mixer::rate);
    std::this_thread::sleep_for(std::chrono::seconds{10}); // for the buffers to fill as they will

    std::vector<double> delays;
    for ([[maybe_unused]] auto round : state) {
        std::this_thread::sleep_for(std::chrono::milliseconds{103});
        std::ifstream heard{home.path("heard.raw"), std::ios::binary | std::ios::ate};
        const auto start = std::chrono::steady_clock::now();
        bench.mixer().play(click, 0, 1, 1);
        harness::eventually([&] {
            heard.clear();
            return std::any_of(std::istreambuf_iterator{heard}, {}, std::identity{});
        });
        delays.push_back(Seconds{std::chrono::steady_clock::now() - start}.count() * 1000);
    }
    std::ranges::sort(delays);
    state.counters["median_ms"] = delays[delays.size() / 2];
    at_most(state, "p95_ms", delays[delays.size() * 95 / 100], 60);
}

harness::Command with_music(const std::string& map, harness::Command flags) {
    flags.insert(flags.end(), {"--iwad", harness::freedoom_for(map), "--warp", map, "--set",
                               "sound.backend=null", "--set",
                               std::string{"plugin.music.soundfont="} + known_soundfont});
    return flags;
}

double children_cpu_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// A minute of a level with its song, less the same minute without.
void music_share(benchmark::State& state, const std::string& map) {
    if (skips_without(state, "music", std::filesystem::exists(known_soundfont))) {
        return;
    }
    const harness::Home home;
    const auto cost = [&](const std::string& volume) {
        const double before = children_cpu_seconds();
        harness::run(home,
                     with_music(map, {"--headless", "--script", home.write("wait", "2100"),
                                      "--nomonsters", "--set", "sound.music_volume=" + volume}));
        return children_cpu_seconds() - before;
    };
    for ([[maybe_unused]] auto once : state) {
        at_most(state, "percent_of_core", (cost("1") - cost("0")) / 60 * 100, 5);
    }
}

void memory_with_music(benchmark::State& state) {
    if (skips_without(state, "music", std::filesystem::exists(known_soundfont))) {
        return;
    }
    const harness::Home home;
    std::string script;
    for (int i = 0; i < 10; ++i) {
        script += harness::lap;
    }
    for ([[maybe_unused]] auto once : state) {
        harness::Pty game{home, with_music("E1M1", {"--script", home.write("laps", script)})};
        game.idle(20'000);
        const std::string status = harness::read_file(fmt::format("/proc/{}/status", game.pid()));
        const double bytes = std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 -
                             static_cast<double>(std::filesystem::file_size(known_soundfont));
        at_most(state, "MB_less_soundfont", bytes / (1024 * 1024), 48);
    }
}

void launch_with_music(benchmark::State& state) {
    if (skips_without(state, "pulse", harness::PulseServer::is_available())) {
        return;
    }
    const harness::Home home;
    const harness::PulseServer server{home};
    double total = 0;
    for ([[maybe_unused]] auto round : state) {
        const auto start = std::chrono::steady_clock::now();
        harness::Pty game{home, {"--iwad", harness::freedoom(), "--warp", "E1M1"}};
        game.wait_for("HEALTH");
        total += Seconds{std::chrono::steady_clock::now() - start}.count() * 1000;
    }
    at_most(state, "ms", total / static_cast<double>(state.iterations()), 150);
}

} // namespace

void add_sound_benchmarks() {
    for (const std::string backend : {"pulse", "aplay"}) {
        benchmark::RegisterBenchmark(("sound/latency/" + backend).c_str(), sound_latency, backend)
            ->Iterations(100);
    }
    for (const std::string map : maps) {
        benchmark::RegisterBenchmark(("sound/music/" + map).c_str(), music_share, map)
            ->Iterations(1);
    }
    benchmark::RegisterBenchmark("sound/memory", memory_with_music)->Iterations(1);
    benchmark::RegisterBenchmark("sound/launch", launch_with_music)->Iterations(20);
}

} // namespace bench
