// Ray casts in three dimensions, for hitscans and line-of-sight checks.
#pragma once

#include "physics/space.hpp"

#include <optional>

namespace doom {

struct WallHit {
    double distance;
    bool sky;           ///< the ray hit sky, so there is no puff
    bool level = false; ///< the ray hit a floor or a ceiling
    int line = -1;
};

/// The first wall, floor or ceiling along a unit direction.
std::optional<WallHit> trace_walls(const Map& map, Vec3 from, Vec3 heading, double range);

/// The distance along a unit direction to a body; 0 from inside it.
std::optional<double> trace_body(const Obstacle& body, Vec3 from, Vec3 heading);

/// The line-of-sight check: the span of a body's height that is visible from `eye`, if any is.
std::optional<Opening> visible_part(const Map& map, Vec3 eye, const Obstacle& body);

} // namespace doom
