// Moving a floor or a ceiling with the bodies that are on it, under it or in its way.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Every body, for any number of moves in one tick.
BodyIndex index_riders(const World& world);

/// Where a sector's floor and ceiling are to be.
struct Planes {
    double floor;
    Height ceiling;
};

/// Returns those who can be hurt and are left too little room. If there are any, nothing changes,
/// unless the move is `forced`.
std::vector<Entity> move_planes(World& world, const BodyIndex& index, int sector, Planes planes,
                                bool forced);

} // namespace doom
