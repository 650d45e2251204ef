// Autoaim: bends a player's shots toward a target near the crosshair, since keys aim coarsely.
#pragma once

#include "world/world.hpp"

namespace doom {

struct AutoAim {
    double angle;
    double pitch;
    Entity target; ///< what autoaim has locked on to, if anything
};

/// Aims at the best target within the limits in tuning.toml, or else through the crosshair.
AutoAim autoaim(const World& world, Entity player);

} // namespace doom
