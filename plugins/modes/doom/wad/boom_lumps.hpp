// Boom's ANIMATED and SWITCHES lumps, which say how walls and flats change.
#pragma once

#include "wad/bytes.hpp"

namespace doom {

/// Pictures that are shown in turn.
struct AnimationRange {
    bool flats = false;
    std::string first;
    std::string last;
    int ticks_a_frame = 8;
};

std::vector<AnimationRange> read_animated(const Fields& lump);

/// The two faces of each switch.
std::vector<std::pair<std::string, std::string>> read_switches(const Fields& lump);

} // namespace doom
