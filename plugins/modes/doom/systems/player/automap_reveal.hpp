// Marks the lines that a player has seen, for the automap.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Casts a few rays across the view, at different angles each tick. The simulation does this, not
/// the renderer, so that the automap does not depend on the screen's size or on dropped frames.
void reveal_automap(World& world, Entity player);

} // namespace doom
