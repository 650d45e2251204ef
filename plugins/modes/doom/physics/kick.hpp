// Kicking off a wall, in zero-G.
#pragma once

#include "physics/space.hpp"

#include <optional>

namespace doom {

/// The unit direction in which a kick sends a body, if a wall is within `reach` of it: straight out
/// from the nearest, and bent toward `facing` if that leads away from the wall too.
std::optional<Vec3> kick_direction(const Space& space, Vec3 position, int sector, Vec3 facing,
                                   double reach);

} // namespace doom
