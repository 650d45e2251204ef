// Damage to weak walls, and the passages that they leave.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The unbroken weak wall that a blow to this line would harm, or -1. A secret door may be a way
/// back from behind a key, so it is harmed only while the player could go straight up and open it.
int weak_wall_at(const World& world, int line);

/// Does nothing for an index that is no wall's, or if the wall is already broken.
void damage_wall(World& world, int wall, int amount);

void blast_walls(World& world, Vec3 center, double radius, int damage);

/// Shots pass through a grate, but wear it down as they do.
void wear_grates(World& world, Vec3 from, Vec3 to, int amount);

} // namespace doom
