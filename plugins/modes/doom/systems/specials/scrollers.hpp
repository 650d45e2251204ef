// Scrolling walls and flats, including Boom's scrollers, which also drive conveyors.
#pragma once

#include "world/world.hpp"

namespace doom {

void start_scrollers(World& world);
void run_scrollers(World& world);

/// Updates texture offsets and conveyor speeds from the scrollers' state.
void show_scrollers(World& world);

} // namespace doom
