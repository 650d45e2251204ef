// The gravity system: changing the level's gravity, and what falling and being thrown do to bodies.
#pragma once

#include "physics/slide.hpp"
#include "world/world.hpp"

namespace doom {

/// Changes the level to the next gravity, for everyone and at this player's cost.
/// Only leaving normal costs fuel, so the way back is always free.
void flip_gravity(World& world, Entity player);

/// Gives each loose body the level's gravity.
void spread_gravity(World& world);

/// From now on, the level's gravity has a hold on it.
void loosen(World& world, Entity entity);

/// These do nothing to the player, or to what cannot move.
void carry(World& world, Entity entity, Vec3 to);
void hurl(World& world, Entity entity, Vec3 velocity, Entity thrower);

/// After a loose body's move, which it set out on at `velocity`.
void feel_impact(World& world, Entity entity, Vec3 velocity, const Move& move);

} // namespace doom
