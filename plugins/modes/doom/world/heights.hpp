// Where a travel takes a floor or a ceiling.
//
// Ceilings have headroom added, so each has two heights: the real one and the one that the mapper
// drew. Everything moves by the drawn heights, as the mapper meant it to, and a ceiling also takes
// on its neighbours' headroom.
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

/// Without the travel's offset.
Height find_height(const Map& map, int sector, Plane plane, PlaneMove::Goal goal);

/// The end of the travel's way out. `front` is the sector before the line that set it off.
Height find_goal(const Map& map, int sector, const PlaneMove& move, int front = no_sector);

} // namespace doom
