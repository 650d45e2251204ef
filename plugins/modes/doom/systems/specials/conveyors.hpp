// Conveyors: Boom's scrolling floors that carry what stands on them. A scroller sets their speed.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Marks the conveyor sectors and their neighbours. The scrollers must have been started.
void find_conveyors(World& world);

void run_conveyors(World& world);

} // namespace doom
