// The input system: turns the player's command into looking, moving, flying and using.
#pragma once

#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

void run_player(World& world, const Command& command, const Controls& controls);

/// Where the player sees and shoots from.
Vec3 eye_of(const World& world);

/// Degrees above the horizon, in the world's terms: inverted, looking up is looking at the floor.
double pitch_of(const World& world);

/// The unit direction through the crosshair.
Vec3 facing_of(const World& world);

/// Where missiles leave from: at the lower right of the view, but never inside a wall.
Vec3 muzzle_of(const World& world);

} // namespace doom
