// Simulates one direction of a slow connection, as a program sees ssh: an unlimited buffer, then
// limited bandwidth, then a delay.
#pragma once

#include <chrono>
#include <deque>
#include <random>
#include <string>

namespace harness {

class SlowLink {
public:
    using Time = std::chrono::steady_clock::time_point;

    void send(std::string_view bytes, Time now);

    /// The bytes that have come through since the last call.
    std::string receive(Time now);

    [[nodiscard]] bool is_idle() const { return queue_.empty() && under_way_.empty(); }

    double bits_a_second = 1e18;
    std::chrono::microseconds delay{};

    /// The most that is added to the delay, at random for each `send`. Bytes stay in order.
    std::chrono::microseconds jitter{};

private:
    struct Packet {
        std::string bytes;
        Time arrival;
    };

    void serve(Time now);

    std::string queue_;
    Time served_until_;
    std::deque<Packet> under_way_;
    std::chrono::microseconds extra_delay_{};
    std::minstd_rand rng_{1}; // NOLINT(bugprone-random-generator-seed): runs must be comparable
};

} // namespace harness
