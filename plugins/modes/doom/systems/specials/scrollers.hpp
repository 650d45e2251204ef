// Walls and flats that scroll, and floors that carry what is on them.
#pragma once

#include "world/world.hpp"

namespace doom {

void start_scrollers(World& world);
void run_scrollers(World& world);

/// Sets the textures to where their scrollers have got.
void show_scrollers(World& world);

/// Moves whatever lies on a belt.
void run_conveyors(World& world);

} // namespace doom
