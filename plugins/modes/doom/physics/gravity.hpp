// Which way is up, and the length of a tick.
#pragma once

#include "map/zone.hpp"

namespace doom {

inline constexpr int ticks_a_second = 35;
inline constexpr double tick_seconds = 1.0 / ticks_a_second;

/// Which way is up for a body: 1 along z, or -1 in inverted gravity.
constexpr int up_of(Gravity gravity) {
    return gravity == Gravity::inverted ? -1 : 1;
}

} // namespace doom
