// Damage to weak walls, and the passages that they leave.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The unbroken weak wall that a hit on this line would damage, or -1. A secret door may be a
/// one-way return from a locked area, so it takes damage only while a player could walk straight up
/// and open it.
int weak_wall_at(const World& world, int line);

/// Does nothing if `wall` is out of range, or if the wall is already broken.
void damage_wall(World& world, int wall, int amount);

/// Deals splash damage to the weak walls around an explosion.
void blast_walls(World& world, Vec3 center, double radius, int damage);

/// Damages each grate that a shot passes through.
void wear_grates(World& world, Vec3 from, Vec3 to, int amount);

} // namespace doom
