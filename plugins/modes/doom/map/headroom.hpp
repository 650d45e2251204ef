// Raises ceilings to give the jetpack headroom, without changing where a player can go.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Raises ceilings so that rooms are `scale` times as tall.
///
/// Scaling every sector would turn slits into passages, and put steps between ceilings that were
/// level. So a sector too low to walk through is unchanged, and adjacent sectors with the same
/// ceiling height rise together.
void add_headroom(Map& map, double scale);

} // namespace doom
