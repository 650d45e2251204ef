// Feeds the mix to a sound backend, on a thread of its own so that no frame waits for a device.
#pragma once

#include "audio/mixer.hpp"

#include <agdoom/sound.h>

#include <atomic>
#include <thread>

namespace agd {

class AudioThread {
public:
    struct Backend {
        const agd_sound* functions;
        const agd_host* host;
    };

    /// Plays through the first backend that works, and moves to the next if that one fails.
    AudioThread(Mixer& mixer, std::vector<Backend> backends);

    /// Every backend has failed, and the game is silent from here on.
    [[nodiscard]] bool gave_up() const { return gave_up_; }

private:
    void run(const std::stop_token& stop);
    void feed(const agd_sound& functions, void* instance, const std::stop_token& stop);

    Mixer& mixer_;
    std::vector<Backend> backends_;
    std::atomic<bool> gave_up_ = false;
    std::jthread thread_;
};

} // namespace agd
