// The BFG's spray, as the code pointer of that name makes it.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Rays fan out from whoever fired the ball, around the way that it flew. Each hurts the nearest
/// body in it, at any height.
void spray_bfg(World& world, Entity ball);

} // namespace doom
