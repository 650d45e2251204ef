// Bodies that a weapon carries or throws, and the harm of a crash or a fall.
#pragma once

#include "physics/slide.hpp"
#include "world/world.hpp"

namespace doom {

/// `carry` pulls a body toward a point for this tick, and `hurl` throws it. Neither affects a
/// player, or a thing that cannot move.
void carry(World& world, Entity entity, Vec3 to);
void hurl(World& world, Entity entity, Vec3 velocity, Entity thrower);

/// Deals any fall or crash damage after a body's move. `velocity` is what it had before the move.
void apply_impact_damage(World& world, Entity entity, Vec3 velocity, const Move& move);

} // namespace doom
