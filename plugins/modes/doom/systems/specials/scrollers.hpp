// Walls and flats that scroll.
#pragma once

#include "world/world.hpp"

namespace doom {

void start_scrollers(World& world);
void run_scrollers(World& world);

/// Sets the textures to where their scrollers have got.
void show_scrollers(World& world);

} // namespace doom
