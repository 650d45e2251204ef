// The part of --check that finds why a text map, though it loads, would not play as it was meant
// to.
#pragma once

#include "world/world.hpp"

namespace doom {

/// For a level at its start. It takes the player to fly, so it says nothing of heights or fuel.
Flaws check_playable(const World& world);

} // namespace doom
