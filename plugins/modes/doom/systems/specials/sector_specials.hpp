// What a sector's type does: floors that hurt, secrets, and lights and doors that start alone.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Counts the secrets, and starts whatever runs by itself.
void start_sectors(World& world);

/// What the player's sector does to the player.
void apply_sector_special(World& world, Entity player);

} // namespace doom
