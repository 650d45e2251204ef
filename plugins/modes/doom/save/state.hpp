// Saves and loads a game's progress and its level. A load is applied over a freshly started level.
#pragma once

#include "game/game.hpp"
#include "save/node.hpp"

namespace doom {

void transfer_progress(const Node& node, Progress& progress);

/// `arsenals` has an entry for each player.
void transfer_level(const Node& node, World& world, std::span<Arsenal::Snapshot> arsenals);

void transfer_snapshots(const Node& node, std::vector<RulesRunner::Snapshot>& snapshots);

} // namespace doom
