// Finds out which lines the player has seen, for the automap.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Looks along a few rays, which are different each tick. It is part of the tick and not of the
/// picture, so that what is known does not depend on the size of the screen or on frames dropped.
void reveal_automap(World& world, Entity player);

} // namespace doom
