// Rays in three dimensions, for shots and for sight.
#pragma once

#include "physics/space.hpp"

#include <optional>

namespace doom {

struct WallHit {
    double distance;
    bool sky;           ///< nothing is there to mark
    bool level = false; ///< a floor or a ceiling
    int line = -1;
};

/// The first wall, floor or ceiling along a unit direction.
std::optional<WallHit> trace_walls(const Map& map, Vec3 from, Vec3 heading, double range);

/// The distance along a unit direction to a body; 0 from inside it.
std::optional<double> trace_body(const Obstacle& body, Vec3 from, Vec3 heading);

/// The heights of a body that can be seen from `eye`, if any can.
std::optional<Opening> visible_part(const Map& map, Vec3 eye, const Obstacle& body);

} // namespace doom
