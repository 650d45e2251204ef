// Aims a projectile that gravity will pull into an arc.
#pragma once

#include "map/geometry.hpp"

namespace doom {

/// The unit launch direction of the lower arc that passes through `offset`. `pull` is the
/// acceleration along z. For a target out of range, it is the direction that gets farthest.
Vec3 lob(Vec3 offset, double speed, double pull);

} // namespace doom
