// Monster AI: looking for a target, and chasing it. A monster decides in the states that have one
// of these actions.
#pragma once

#include "world/world.hpp"

namespace doom {

void look(World& world, Entity self);

/// Starts an attack, or else takes a step.
void chase(World& world, Entity self);

/// Raises a corpse in reach, and then enters `healing` or, if that is null, the arch-vile's own
/// state for it. With no corpse there, it chases.
void chase_and_heal(World& world, Entity self, const State* healing, const std::string& sound);

/// Ends a burst of fire, most likely, if the target is dead or out of sight.
void check_refire(World& world, Entity self);

/// Starts a monster chasing a target, as if it had just noticed it.
void wake(World& world, Entity monster, Entity target);

/// Holds a monster still for `ticks`, after which it is awake. Does nothing unless the entity is a
/// living monster.
void stun(World& world, Entity entity, int ticks);

} // namespace doom
