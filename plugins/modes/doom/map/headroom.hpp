// Gives rooms the headroom that a jetpack needs, without changing where a player can go.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Raises ceilings so that rooms are `scale` times as tall.
///
/// Scaling every sector would open slits into passages and put seams between level ceilings. So
/// whatever is too low to walk through stays as it is, and rooms under one ceiling rise together.
void add_headroom(Map& map, double scale);

} // namespace doom
