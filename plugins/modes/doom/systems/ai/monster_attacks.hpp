// Monster attacks: melee, hitscan, missiles, the lost soul's charge, the pain elemental's spawning
// and the arch-vile's fire. Any thing may make any of them, and with no target it does nothing.
#pragma once

#include "world/world.hpp"

namespace doom {

void face_target(World& world, Entity self);

/// The vector from a point to the middle of the visible part of a thing's target, which must exist.
/// It strays if that is hard to see.
Vec3 aim_from(World& world, Entity self, Vec3 from);

/// One hitscan, up to `spread` degrees to either side of a unit direction.
void fire_bullet(World& world, Entity self, Vec3 aim, double spread, const Dice& damage,
                 double range = 2048);

/// Makes the attack of the action's model: its melee attack, its ranged one, or whichever reaches.
void land_attack(World& world, Entity self, const StateAction& action);

/// Lights the model's fire on the target, as an arch-vile does while it winds up.
void light_fire(World& world, Entity self, const StateAction& action);

/// Keeps such a fire on its victim, for as long as the one who lit it can see them.
void follow_victim(World& world, Entity fire);

/// Spawns a monster beside its parent if there is room, as a pain elemental does a lost soul. It
/// attacks the parent's target, if there is one.
void summon(World& world, Entity parent, const ThingInfo& info, double angle);

/// Moves each charging monster (a lost soul) for a tick, and ends the charge if it hits something.
void run_charges(World& world);

} // namespace doom
