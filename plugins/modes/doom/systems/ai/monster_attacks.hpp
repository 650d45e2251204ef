// Monster attacks: melee, hitscan, missiles, the lost soul's charge, the pain elemental's spawning
// and the arch-vile's fire. The monster's target must be alive.
#pragma once

#include "world/world.hpp"

namespace doom {

void face_target(World& world, Entity monster);

/// Runs in each state of an attack's wind-up, to show the arch-vile's fire on its target.
void build_up_attack(World& world, Entity monster);

/// Deals the melee attack if the target is in reach, and otherwise fires the ranged one.
void land_attack(World& world, Entity monster);

/// Spawns a monster beside its parent if there is room, as a pain elemental does a lost soul. It
/// attacks the parent's target, if there is one.
void summon(World& world, Entity parent, const ThingInfo& info, double angle);

/// Moves each charging monster (a lost soul) for a tick, and ends the charge if it hits something.
void run_charges(World& world);

} // namespace doom
