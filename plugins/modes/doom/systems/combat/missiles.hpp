// Missiles in flight, such as fireballs and rockets. Gravity bends their paths by their weight.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The acceleration along z of a missile of this weight.
double pull_on(const World& world, Vec3 place, double weight);

/// The Missile for a monster's missile of this type, with its damage rolled.
Missile roll_missile(World& world, const ThingInfo& info);
double speed_of(const World& world, const ThingInfo& info);

Entity launch_missile(World& world, const ThingInfo& info, Missile payload, Owner owner, Vec3 from,
                      Vec3 velocity);

void move_missiles(World& world);

} // namespace doom
