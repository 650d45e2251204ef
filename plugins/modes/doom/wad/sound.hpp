// Doom's sound effects, which are in the DMX format.
#pragma once

#include "wad/bytes.hpp"

namespace doom {

struct Sound {
    std::vector<std::int16_t> samples;
    std::uint32_t rate = 0;
};

/// A stub, or a lump in any other format, gives silence.
Sound decode_sound(const Fields& lump);

} // namespace doom
