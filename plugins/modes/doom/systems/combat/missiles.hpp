// Missiles in flight, such as fireballs and rockets. Gravity bends their paths by their weight.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The acceleration along z of a missile of this weight.
double pull_on(const World& world, Vec3 place, double weight);

/// The Missile for one of this type as the table has it, with its damage rolled.
Missile roll_missile(World& world, const ThingInfo& info);

double speed_of(const World& world, const ThingInfo& info);

/// Its velocity is `way` times `speed`. A patch may have made it any kind of thing, which is then
/// thrown. Gives no entity if the level has too many.
Entity launch_missile(World& world, const ThingInfo& info, Missile payload, Owner owner, Vec3 from,
                      Vec3 way, double speed);

/// The action Tracer for a thing that is not in flight. A missile in such a state is steered in
/// every tick.
void trace_once(World& world, Entity self);

void move_missiles(World& world);

} // namespace doom
