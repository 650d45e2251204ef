// Sectors that do something by themselves: lights that change, floors that hurt, and secrets.
#pragma once

#include "game/world.hpp"

namespace doom {

/// Counts the secrets and sets up the lamps.
void start_sectors(World& world);

void run_lamps(World& world);

/// What the player's sector does to the player.
void feel_sector(World& world);

} // namespace doom
