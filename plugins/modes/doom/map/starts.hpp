// Where the player starts.
#pragma once

#include "map/map.hpp"

namespace doom {

// Each sets the start of a linked map, and returns whether it could.

/// The last of the player's own starts that is inside the map.
bool find_start(Map& map);

/// Another player's start, a teleport's spot, or any open floor. It adds a flaw.
bool improvise_start(Map& map);

/// Where a player starts, counting from 0. One who has no start of their own shares the first.
Thing start_of(const Map& map, std::size_t player);

} // namespace doom
