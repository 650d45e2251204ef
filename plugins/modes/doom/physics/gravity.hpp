// The three gravity modes, and the length of a tick.
#pragma once

#include "support/text/text.hpp"

#include <cstdint>
#include <string_view>

namespace doom {

inline constexpr int ticks_a_second = 35;
inline constexpr double tick_seconds = 1.0 / ticks_a_second;

enum class Gravity : std::uint8_t { normal, zero_g, inverted };
inline constexpr std::string_view gravity_names = "normal zero_g inverted";
inline constexpr int gravity_count = 3;

/// Which way is up for a body: 1 along z, or -1 in inverted gravity.
constexpr int up_of(Gravity gravity) {
    return gravity == Gravity::inverted ? -1 : 1;
}

inline std::string_view name_of(Gravity gravity) {
    return support::words_of(gravity_names)[static_cast<std::size_t>(gravity)];
}

} // namespace doom
