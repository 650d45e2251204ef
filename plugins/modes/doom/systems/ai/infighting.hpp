// Infighting: a monster turns on whoever hurts it, be that a player or another monster.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Whether the victim is of the shooter's species or projectile group, and so takes no damage from
/// its missiles.
bool is_spared_by_missile(const World& world, Entity victim, Entity shooter);

/// A monster that has been hurt may enter its pain state, and may make the attacker its target.
void react_to_damage(World& world, Entity monster, Entity attacker);

} // namespace doom
