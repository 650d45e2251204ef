// Lock-on: keeps a player facing a monster, so that strafing circles it with no turning by hand.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The living monsters that a player could see by turning, the nearest first.
std::vector<Entity> monsters_in_sight(const World& world, Entity player);

/// The degrees that the player would turn to the left, from -180 to 180, to face something.
double turn_toward(const World& world, Entity player, Entity target);

/// Locks on to the nearest monster in sight or, if one is locked already, to the next.
void lock_next(World& world, Entity player);

struct Bearing {
    double turn;  ///< as from `turn_toward`
    double pitch; ///< as in `Player::pitch`
};

/// Where the locked monster is. Lets go, and returns nothing, once it is dead or long out of sight.
std::optional<Bearing> track_lock(World& world, Entity player);

/// The share of forward thrust that keeps a strafe at this speed on a circle around the locked
/// monster. Without it, inertia would carry the player outward.
double circling_lean(const World& world, Entity player, const Movement::Gait& gait);

} // namespace doom
