// The three gravities, and the length of a tick.
#pragma once

#include <cstdint>
#include <string_view>

namespace doom {

inline constexpr int ticks_a_second = 35;
inline constexpr double tick_seconds = 1.0 / ticks_a_second;

enum class Gravity : std::uint8_t { normal, zero_g, inverted };
inline constexpr std::string_view gravity_names = "normal zero_g inverted";

/// The sign of z in which a head points.
constexpr int up_of(Gravity gravity) {
    return gravity == Gravity::inverted ? -1 : 1;
}

constexpr const char* name_of(Gravity gravity) {
    switch (gravity) {
    case Gravity::zero_g:
        return "zero_g";
    case Gravity::inverted:
        return "inverted";
    default:
        return "normal";
    }
}

} // namespace doom
