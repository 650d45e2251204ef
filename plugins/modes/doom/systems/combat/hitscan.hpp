// Hitscan: shots that arrive at once, such as bullets. A missile also uses one in each tick.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Follows a unit direction to the first wall, or body other than the shooter. Bodies are enlarged
/// by `radius`, which is that of a `missile`, if there is one.
HitscanResult hitscan(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                      double radius = 0, Entity missile = {});

/// Triggers each gunfire (G1, GR) line along a shot's path.
void shoot_lines(World& world, Entity shooter, Vec3 from, Vec3 to);

} // namespace doom
