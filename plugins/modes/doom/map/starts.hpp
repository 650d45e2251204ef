// Finds the player starts, and makes one up for a map that has none.
#pragma once

#include "map/map.hpp"

namespace doom {

// These two set `Map::start` in a linked map, and return whether they could.

/// Takes the last player 1 start that is inside the map.
bool find_start(Map& map);

/// Uses a co-op or deathmatch start, a teleport destination or open floor, and adds a flaw.
bool improvise_start(Map& map);

/// The start of a player, counting from 0. A player whose start is missing shares player 1's.
Thing start_of(const Map& map, std::size_t player);

} // namespace doom
