// Aiming what gravity will pull off its line.
#pragma once

#include "map/geometry.hpp"

namespace doom {

/// The unit direction of the lower arc that passes through `offset`. `pull` is the acceleration
/// along z. For a mark that is out of range, it is the direction that carries farthest toward it.
Vec3 lob(Vec3 offset, double speed, double pull);

} // namespace doom
