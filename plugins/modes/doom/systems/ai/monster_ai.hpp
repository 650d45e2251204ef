// Monster AI. A monster decides what to do each time its animation enters a new state.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void think(World& world, const StateChange& change);

/// Starts a monster chasing a target, as if it had just noticed it.
void wake(World& world, Entity monster, Entity target);

/// Holds a monster in its pain state for `ticks`, after which it is awake. Does nothing unless the
/// entity is a living monster.
void stun(World& world, Entity entity, int ticks);

} // namespace doom
