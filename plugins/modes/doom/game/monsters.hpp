// The AI system. A monster decides what to do each time its animation takes a step.
#pragma once

#include "game/actors.hpp"

namespace doom {

void think(World& world, const NewStep& step);

/// The player has fired. The sound spreads through every opening, but not past a second line
/// that is marked to block it.
void raise_alarm(World& world);

} // namespace doom
