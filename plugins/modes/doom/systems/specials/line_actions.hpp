// Carrying out an effect from the table of specials.
#pragma once

#include "world/world.hpp"

namespace doom {

/// On one sector. `front` is the sector before the line that set it off, if a line did. Returns
/// whether anything came of it.
bool act_on_sector(World& world, const LineAction& action, int sector, int front = no_sector);

/// On each sector with the tag or, for an exit, on the level.
bool act_on_tagged(World& world, const LineAction& action, int tag, int front = no_sector);

} // namespace doom
