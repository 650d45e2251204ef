// Infighting: a monster turns on whoever hurts it, be that a player or another monster.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Missiles do no harm to monsters of the shooter's own family, so these never fight that way.
bool is_spared_by_missile(const World& world, Entity victim, Entity shooter);

/// A monster that has been hurt may flinch, and may make the attacker its target.
void react_to_damage(World& world, Entity monster, Entity attacker);

} // namespace doom
