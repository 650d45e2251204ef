// The families of AGD_SURFACE_*.
#pragma once

#include <agdoom/planes.h>

namespace support {

/// In one comparison, so that a loop that asks has no branch.
constexpr bool is_between(int surface, int first, int last) {
    return static_cast<unsigned>(surface - first) <= static_cast<unsigned>(last - first);
}

constexpr bool is_ground(int surface) {
    return is_between(surface, AGD_SURFACE_FLOOR, AGD_SURFACE_LIQUID);
}

constexpr bool is_sprite(int surface) {
    return surface >= AGD_SURFACE_PROP;
}

constexpr bool is_wall(int surface) {
    return is_between(surface, AGD_SURFACE_BRICK, AGD_SURFACE_PROP - 1);
}

} // namespace support
