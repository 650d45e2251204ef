// Finds the walls that can be broken. WADs mark none, so these are the places where a real passage
// can open with no new geometry: grates, plugs between two rooms, and secret doors.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Call once, as the level starts.
void find_weak_walls(World& world);

/// The heights between the rooms around a plug.
Opening passage_through(const Map& map, int plug);

} // namespace doom
