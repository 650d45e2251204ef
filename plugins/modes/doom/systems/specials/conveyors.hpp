// Conveyors: Boom's scrolling floors that carry what stands on them. A scroller sets their speed.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Notes which sectors carry. The scrollers must have been started.
void find_conveyors(World& world);

void run_conveyors(World& world);

} // namespace doom
