// The state of a game in a save. What is read goes over a level that has just been started.
#pragma once

#include "game/game.hpp"
#include "save/node.hpp"

namespace doom {

void transfer_progress(const Node& node, Progress& progress);
void transfer_level(const Node& node, Level& level);

} // namespace doom
