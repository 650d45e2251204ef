// Player movement: turns a player's command into turning, looking, walking, flying and using.
#pragma once

#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

void run_player(World& world, Entity player, const Command& command);

} // namespace doom
