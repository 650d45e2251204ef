// Feeds the mix to a sound backend, on a thread of its own so that no frame waits for a device.
#pragma once

#include "audio/sink.hpp"

namespace agd {

class AudioThread {
public:
    using Backend = Sink::Backend;

    /// Plays through the first backend that works, and moves to the next if that one fails.
    /// After the last, the thread calls `on_giving_up`.
    AudioThread(
        Mixer& mixer, std::vector<Backend> backends, std::function<void()> on_giving_up = [] {});

private:
    void run(const std::stop_token& stop);
    void feed(Sink& sink, const std::stop_token& stop);

    Mixer& mixer_;
    std::vector<Backend> backends_;
    std::function<void()> on_giving_up_;
    std::jthread thread_;
};

} // namespace agd
