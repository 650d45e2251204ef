// The families of AGD_SURFACE_*.
#pragma once

#include <agdoom/planes.h>

#include <cstdint>

namespace support {

constexpr bool is_ground(std::uint8_t surface) {
    return surface == AGD_SURFACE_FLOOR || surface == AGD_SURFACE_LIQUID;
}

constexpr bool is_sprite(std::uint8_t surface) {
    return surface >= AGD_SURFACE_PROP;
}

constexpr bool is_wall(std::uint8_t surface) {
    return surface >= AGD_SURFACE_BRICK && !is_sprite(surface);
}

} // namespace support
