// Kicking off a wall, in zero-G.
#pragma once

#include "physics/space.hpp"

#include <optional>

namespace doom {

/// The unit direction in which a kick sends a body, or nothing if no wall is within `reach`. It
/// points straight out from the nearest wall, bent toward `facing` if that also leads away from it.
std::optional<Vec3> kick_direction(const Space& space, Vec3 position, int sector, Vec3 facing,
                                   double reach);

} // namespace doom
