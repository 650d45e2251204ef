// Simulates a slow connection: limited bandwidth behind an unlimited buffer, as a program sees ssh.
#pragma once

#include <chrono>
#include <string>

namespace harness {

class SlowLink {
public:
    using Time = std::chrono::steady_clock::time_point;

    void send(std::string_view bytes, Time now);

    /// The bytes that have come through since the last call.
    std::string receive(Time now);

    [[nodiscard]] bool is_idle() const { return queue_.empty(); }

    double bits_a_second = 1e18;

private:
    std::string queue_;
    Time served_until_;
};

} // namespace harness
