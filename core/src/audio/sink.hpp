// One open sound backend, which cannot hold up its caller for more than a few seconds.
#pragma once

#include "audio/mixer.hpp"
#include "audio/worker.hpp"

#include <agdoom/sound.h>

namespace agd {

class Sink {
public:
    struct Backend {
        const agd_sound* functions;
        const agd_host* host;
        const PluginModule* suspect = nullptr;
    };

    explicit Sink(Backend backend, std::stop_token stop = {});

    /// Each returns false if the backend has failed or hung. The reason is in Hosts::failure.
    bool open();
    bool feed(Mixer& mixer, std::size_t frames);

private:
    const agd_sound* functions_;
    std::shared_ptr<std::vector<std::int16_t>> block_;
    Worker worker_;
};

} // namespace agd
