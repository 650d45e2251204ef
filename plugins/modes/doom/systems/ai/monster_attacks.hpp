// What monsters' attacks do: blows, bullets, missiles, charges, summonings and fire.
// The monster's target must be alive.
#pragma once

#include "world/world.hpp"

namespace doom {

void face_target(World& world, Entity monster);

/// A step of the attack before it lands.
void build_up_attack(World& world, Entity monster);

void land_attack(World& world, Entity monster);

/// Lets out a monster of that kind beside its parent, if there is room, and sets it on the
/// parent's target, if there is one.
void summon(World& world, Entity parent, const ThingInfo& info, double angle);

/// Carries on the monsters that have thrown themselves, until they hit something.
void run_charges(World& world);

} // namespace doom
