// Brings dead monsters back: arch-vile resurrection, and nightmare respawn.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Raises a corpse within the arch-vile's reach that has room to stand. Returns whether it did.
bool resurrect_nearby(World& world, Entity healer, const std::string& sound);

/// Nightmare respawn. Does nothing on a skill that has no respawn time.
void respawn_monsters(World& world);

} // namespace doom
