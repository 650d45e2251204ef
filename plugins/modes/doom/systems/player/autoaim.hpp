// Draws the player's shots toward a target near the crosshair, since a keyboard is a blunt tool.
#pragma once

#include "world/world.hpp"

namespace doom {

struct AutoAim {
    double angle;
    double pitch;
    Entity target; ///< that the aim has been drawn to, if any
};

/// At the best target within the tuning's limits, or else through the crosshair.
AutoAim autoaim(const World& world, Entity player);

} // namespace doom
