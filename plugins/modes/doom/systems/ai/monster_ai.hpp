// The AI system. A monster decides what to do each time its animation takes a step.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void think(World& world, const StateChange& change);

/// Sets a monster after a target, as if it had just noticed it.
void wake(World& world, Entity monster, Entity target);

/// Leaves it reeling for so many ticks, and then awake. Does nothing to what is no living monster.
void stun(World& world, Entity entity, int ticks);

} // namespace doom
