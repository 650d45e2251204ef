// Moving a floor or a ceiling with the bodies that are on it, under it or in its way.
#pragma once

#include "game/world.hpp"

namespace doom {

/// Every body, for any number of moves in one tick.
BodyIndex index_riders(const World& world);

/// Returns the living bodies that are left too little room. If there are any, nothing changes,
/// unless the move is `forced`.
std::vector<Entity> move_plane(World& world, const BodyIndex& index, int sector, Plane plane,
                               double height, bool forced);

} // namespace doom
