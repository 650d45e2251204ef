// Chase movement: how a monster walks or flies toward its target.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Takes one step in one of the eight compass directions. Mappers rely on the way Doom's monsters
/// wander to bring them to a teleporter or a door that does not lie toward their target.
void pursue(World& world, Entity monster);

} // namespace doom
