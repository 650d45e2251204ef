// Hitscan: shots that arrive at once, such as bullets. A missile makes one for each tick of its
// way.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Follows a unit direction to the first wall, or body other than the shooter. Bodies count as
/// larger by `girth`, for a missile that has some.
HitscanResult hitscan(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                      double girth = 0);

/// Sets off any line along a shot's path that answers to gunfire.
void shoot_lines(World& world, Entity shooter, Vec3 from, Vec3 to);

} // namespace doom
