// Fireballs and rockets in flight. They arc with the level's gravity, by their weight.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The acceleration along z of a missile of this weight.
double pull_on(const World& world, double weight);

/// A monster's missile of this kind, with its damage rolled.
Warhead warhead_for(World& world, const Kind& kind);
double speed_of(const World& world, const Kind& kind);

Entity launch_missile(World& world, const Kind& kind, Warhead warhead, Blame blame, Vec3 from,
                      Vec3 velocity);

void move_missiles(World& world);

} // namespace doom
