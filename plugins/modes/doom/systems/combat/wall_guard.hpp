// Rejects the weak walls that would let a player skip a key or a switch.
//
// The map is flood-filled into the areas that a flying player can move within, with only the
// keyless two-way doors open. An area "matters" if it holds a player start, a key, a teleport
// destination or a line that can be triggered, or if it borders a sector that moves. A wall may not
// join two areas that both matter.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Removes such walls from the list. Each wall that is kept counts as open when the next is judged,
/// so that several together cannot make a shortcut either.
void keep_harmless_walls(const World& world, std::vector<WeakWall>& walls);

} // namespace doom
