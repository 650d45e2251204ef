// Runs a linedef special's action on sectors: doors, lifts, stairs, donuts, lights, exits, etc.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Runs the action on one sector. `front` is the front sector of the line that triggered it, if a
/// line did. Returns whether it had any effect.
bool act_on_sector(World& world, const LineAction& action, int sector, int front = no_sector);

/// Runs the action on each sector with the tag. An exit ends the level, whatever the tag, and with
/// no tag a change of zone is for the whole level.
bool act_on_tagged(World& world, const LineAction& action, int tag, int front = no_sector);

} // namespace doom
