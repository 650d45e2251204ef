// The input system: turns the player's command into looking, moving, flying and using.
#pragma once

#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

void run_player(World& world, Entity player, const Command& command);

} // namespace doom
