// Saves and loads a game's progress and its level. A load is applied over a freshly started level.
#pragma once

#include "game/game.hpp"
#include "save/node.hpp"

namespace doom {

void transfer_progress(const Node& node, Progress& progress);
void transfer_level(const Node& node, Level& level);

/// Returns the ids of the rules plugins that have state in the save, but are not running.
std::vector<std::string> transfer_rules(const Node& node, RulesRunner& rules);

} // namespace doom
