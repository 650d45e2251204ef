// The sound system: gives the core's mixer what the player would hear.
#pragma once

#include "game/game.hpp"
#include "wad/wad.hpp"

#include <agdoom/host.h>

namespace doom {

struct Stereo {
    float left;
    float right;
};

/// The gains for a sound at an offset from a listener who faces `angle`.
Stereo stereo_for(Vec3 offset, double angle);

class Speakers {
public:
    Speakers(const agd_host* host, const Wad& wad);

    /// Plays the sounds of the last tick. One that the WADs lack is silent.
    void follow(const Game& game, bool at_title);

private:
    std::uint32_t clip(const std::string& name);

    const agd_host* host_;
    const agd_host_audio& audio_;
    const Wad& wad_;
    std::map<std::string, std::uint32_t> clips_;
};

} // namespace doom
