// Fireballs and rockets in flight.
#pragma once

#include "game/world.hpp"

namespace doom {

/// `heading` is a unit direction.
Entity launch_missile(World& world, const Kind& kind, Blame blame, Vec3 from, Vec3 heading);

void move_missiles(World& world);

} // namespace doom
