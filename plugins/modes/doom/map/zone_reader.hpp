// A zone's keys, which a text map, its tiles and specials.toml have in common.
#pragma once

#include "map/map.hpp"
#include "support/text/record.hpp"

namespace doom {

/// Reads the keys gravity, jetpack, gravity_switch and refill.
Zone read_zone(const support::Record& entry);

} // namespace doom
