// Splash damage, from rockets, barrels and arch-viles.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The source of an explosion: the attacker's own shot, or a barrel that they set off.
enum class SplashSource : std::uint8_t { shot, barrel };

/// Hurts and pushes everything in sight of the centre: by `damage` there, down to 0 at `radius`.
///
/// As in Doom, the area is an infinitely tall square, which barrel chains and bosses in pits rely
/// on. Height counts only for a body that is aloft, and for a player hit by their own shot.
/// `origin` is the thing that explodes, whose flags and splash group may matter.
void blast(World& world, Vec3 center, double radius, int damage, Entity attacker,
           SplashSource source = SplashSource::shot, Entity origin = {});

} // namespace doom
