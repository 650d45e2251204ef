// Sector specials: damaging floors, secrets, light effects and timed doors.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Counts the secrets, and starts the light effects and timed doors.
void start_sectors(World& world);

/// Applies the damaging floor or the secret of the sector that this player is in.
void apply_sector_special(World& world, Entity player);

/// Kills the monsters that stand on one of MBF21's floors for that.
void run_killing_floors(World& world);

} // namespace doom
