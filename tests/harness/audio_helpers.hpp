// Helpers for the sound tests: a MIDI song, loudness measurement, and a private PulseAudio server.
#pragma once

#include "harness/process.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <stdexcept>
#include <thread>

namespace harness {

/// False if the condition does not come to hold within 20 seconds.
inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{20};
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return true;
}

/// A MIDI file of one track, with 96 ticks to half a second.
inline std::string midi_of(std::initializer_list<int> events) {
    using namespace std::string_literals;
    std::string track{events.begin(), events.end()};
    track += "\0\xFF\x2F\0"s;
    return "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0"s + static_cast<char>(track.size()) + track;
}

/// A MIDI file in which an organ holds one note for a second.
inline std::string organ_song() {
    return midi_of({0, 0xC0, 19, 0, 0x90, 60, 110, 0x81, 0x40, 0x80, 60, 0});
}

/// Each channel's RMS level, as a fraction of full scale.
struct Loudness {
    double left = 0;
    double right = 0;
};

inline constexpr std::size_t bytes_a_second = std::size_t{4} * 44100;

/// Measures raw 16-bit stereo PCM.
inline Loudness loudness_of(std::string_view bytes) {
    Loudness sum;
    double frames = 1e-9;
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4, ++frames) {
        std::array<std::int16_t, 2> pair{};
        std::memcpy(pair.data(), &bytes[at], sizeof pair);
        sum = {sum.left + pair[0] * pair[0], sum.right + pair[1] * pair[1]};
    }
    return {std::sqrt(sum.left / frames) / 32768, std::sqrt(sum.right / frames) / 32768};
}

inline bool is_installed(const std::string& program) {
    return std::filesystem::exists("/usr/bin/" + program);
}

/// A PulseAudio server on the Home's socket, with a null sink and no real device.
class PulseServer {
public:
    static bool is_available() { return is_installed("pulseaudio") && is_installed("parec"); }

    /// Returns once the sink is being recorded.
    explicit PulseServer(const Home& home)
        : home_(home),
          server_(
              home, "/usr/bin/env",
              {"XDG_RUNTIME_DIR=" + home.path(), "DBUS_SESSION_BUS_ADDRESS=disabled:",
               "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "pulseaudio", "-n", "--daemonize=no",
               "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no",
               "--high-priority=no", "-L", "module-null-sink rate=44100 format=s16le", "-L",
               "module-native-protocol-unix auth-anonymous=1 socket=" + home.path("pulse.socket")},
              "server.out") {
        eventually([&] { return std::filesystem::exists(home.path("pulse.socket")); });
        recorder_ = std::make_unique<Child>(
            home, "/usr/bin/parec",
            Command{"-d", "null.monitor", "--format=s16le", "--rate=44100", "--latency-msec=5"},
            "heard.raw");
        if (!eventually([&] { return !heard().empty(); })) {
            throw std::runtime_error{"PulseAudio did not start: " + home.read("server.out.err")};
        }
    }

    [[nodiscard]] std::string heard() const { return home_.read("heard.raw"); }
    void signal(int number) const { server_.signal(number); }

private:
    const Home& home_;
    Child server_;
    std::unique_ptr<Child> recorder_;
};

} // namespace harness
