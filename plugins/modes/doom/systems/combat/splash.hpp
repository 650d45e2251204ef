// Splash damage, from rockets, barrels and arch-viles.
#pragma once

#include "world/world.hpp"

namespace doom {

/// What has gone off: the attacker's own shot, or a thing of the map's that they set off.
enum class Charge : std::uint8_t { shot, barrel };

/// Hurts and pushes all in sight of the centre: by `damage` there, and by nothing at `radius`.
///
/// As in Doom, it reaches over a square of any height, which barrel chains and bosses in pits rely
/// on. Height does count for a body that is aloft, and for the player's own shots on the player.
void blast(World& world, Vec3 center, double radius, int damage, Entity attacker,
           Charge charge = Charge::shot);

} // namespace doom
