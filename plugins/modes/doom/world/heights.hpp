// Finds the destination height of a moving floor or ceiling, such as the lowest adjacent ceiling.
//
// Ceilings are raised to give the jetpack headroom, so each has two heights: the real one, and the
// "drawn" one that the mapper gave it. Destinations are chosen by drawn heights, as the mapper
// intended, and a ceiling also takes on the added headroom of the neighbours that it moves to.
#pragma once

#include "info/specials.hpp"
#include "map/map.hpp"

namespace doom {

struct Height {
    double z = 0;
    double raised = 0; ///< how much of it is added headroom

    [[nodiscard]] double drawn() const { return z - raised; }
};

Height height_of(const Sector& sector, Plane plane);

/// The height that `goal` names for this sector, before a move's offset is added.
Height find_height(const Map& map, int sector, Plane plane, PlaneMove::Goal goal);

/// The destination of a move's outward leg, offset included. `front` is the front sector of the
/// line that triggered it.
Height find_goal(const Map& map, int sector, const PlaneMove& move, int front = no_sector);

} // namespace doom
