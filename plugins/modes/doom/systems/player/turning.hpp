// Where a player looks: turning and looking by key, turning around, and following a lock-on.
#pragma once

#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

void look_around(World& world, Entity player, const Command& command);

} // namespace doom
