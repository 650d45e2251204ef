// Keeps weak walls from being a way around a key or a switch.
//
// The map is flooded with the flying player's body, with only the keyless two-way doors open. An
// area matters if it holds a start, a key, a teleport's spot or a line that does something, or if
// it borders a sector that moves. A wall may not join two areas that both matter.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Takes the walls one at a time, so that no chain of them does what none may do alone.
void keep_harmless_walls(const World& world, std::vector<WeakWall>& walls);

} // namespace doom
