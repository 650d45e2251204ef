// Reads Boom's ANIMATED and SWITCHES lumps, which list the animated textures and flats, and the
// switch textures.
#pragma once

#include "wad/bytes.hpp"

namespace doom {

/// An animation: every texture or flat from `first` to `last`, in WAD order.
struct AnimationRange {
    bool flats = false;
    std::string first;
    std::string last;
    int ticks_a_frame = 8;
};

std::vector<AnimationRange> read_animated(const Fields& lump);

/// The off and on textures of each switch.
std::vector<std::pair<std::string, std::string>> read_switches(const Fields& lump);

} // namespace doom
