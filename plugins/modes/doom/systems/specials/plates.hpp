// Plates: floors and ceilings that hurt, launch, or work as switches.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Acts on every body that touches a plate.
void run_plates(World& world);

/// The use key: presses a switch that the player looks at, or stands on. Returns whether there
/// was one.
bool use_plate(World& world, Entity player);

/// Sets off a plate that works by gunfire, if a shot has ended on one.
void shoot_plate(World& world, Entity shooter, Vec3 from, Vec3 to);

} // namespace doom
