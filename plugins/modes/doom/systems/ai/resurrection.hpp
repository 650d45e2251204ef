// The dead who come back: raised by a healer, or by themselves on the hardest skill.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Returns whether there was one at hand, with room to stand up.
bool resurrect_nearby(World& world, Entity healer);

void respawn_monsters(World& world);

} // namespace doom
