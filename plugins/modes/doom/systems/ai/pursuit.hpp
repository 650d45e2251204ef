// How a monster makes its way toward its target, on foot or in the air.
#pragma once

#include "world/world.hpp"

namespace doom {

/// One stride, in one of the eight directions of the compass. Mappers count on how Doom's monsters
/// wander, to bring them to a teleport or a door that does not lie toward the player.
void pursue(World& world, Entity monster);

} // namespace doom
