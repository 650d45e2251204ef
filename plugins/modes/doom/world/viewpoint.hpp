// Where a player looks from, and in which direction.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The point that this player sees and shoots from.
Vec3 eye_of(const World& world, Entity player);

/// Degrees above the world's horizon. In inverted gravity that is the negative of `Player::pitch`,
/// since the top of the screen is then toward the floor.
double pitch_of(const World& world, Entity player);

/// The unit direction through the crosshair.
Vec3 facing_of(const World& world, Entity player);

/// Where the player's missiles spawn: at the lower right of the view, but never inside a wall.
Vec3 muzzle_of(const World& world, Entity player);

} // namespace doom
