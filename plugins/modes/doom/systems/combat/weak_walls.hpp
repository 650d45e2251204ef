// Finds the weak walls, which weapons can break. WADs mark none, so these are the places where a
// passage can open with no new geometry: grates, secret doors, and "plugs", which are closed
// sectors between two rooms.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Call once, as the level starts.
void find_weak_walls(World& world);

/// The floor and ceiling that a plug gets when broken: the opening shared by the rooms around it.
Opening passage_through(const Map& map, int plug);

} // namespace doom
