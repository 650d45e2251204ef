// How a monster makes its way toward its target, on foot or in the air.
#pragma once

#include "game/world.hpp"

namespace doom {

/// One stride. It heads roughly for its target, and feels its way around whatever is in between.
void pursue(World& world, Entity monster);

} // namespace doom
