// Classifies AGD_SURFACE_* values as ground, wall or sprite.
#pragma once

#include <agdoom/planes.h>

namespace support {

/// An inclusive range check in one comparison, so that it adds no branch to a SIMD loop.
constexpr bool is_between(int surface, int first, int last) {
    return static_cast<unsigned>(surface - first) <= static_cast<unsigned>(last - first);
}

constexpr bool is_ground(int surface) {
    return is_between(surface, AGD_SURFACE_FLOOR, AGD_SURFACE_LIQUID);
}

/// A door or a switch: a wall that the player must be able to pick out.
constexpr bool is_sign(int surface) {
    return is_between(surface, AGD_SURFACE_DOOR, AGD_SURFACE_SWITCH);
}

constexpr bool is_sprite(int surface) {
    return surface >= AGD_SURFACE_PROP;
}

constexpr bool is_wall(int surface) {
    return is_between(surface, AGD_SURFACE_BRICK, AGD_SURFACE_PROP - 1);
}

} // namespace support
