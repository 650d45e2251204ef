// Where a player looks from, and in which direction.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Where the player sees and shoots from.
Vec3 eye_of(const World& world, Entity player);

/// Degrees above the horizon, in the world's terms: inverted, looking up is looking at the floor.
double pitch_of(const World& world, Entity player);

/// The unit direction through the crosshair.
Vec3 facing_of(const World& world, Entity player);

/// Where missiles leave from: at the lower right of the view, but never inside a wall.
Vec3 muzzle_of(const World& world, Entity player);

} // namespace doom
