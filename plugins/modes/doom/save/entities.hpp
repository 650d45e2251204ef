// Saves and loads entities: every component of each, in the order in which systems visit them.
#pragma once

#include "save/node.hpp"
#include "world/world.hpp"

namespace doom {

void transfer_entities(const Node& node, World& world);

void transfer_stats(const Node& node, Stats& stats);
void transfer_cheats(const Node& node, Cheats& cheats);

/// Calls `visit(part, index)` for each player. The first player's fields are in `node` itself, as
/// in save version 1, and the others' are in its list "other_players".
void each_player(const Node& node, std::size_t count, const auto& visit) {
    visit(node, 0);
    if (count > 1 && node.required("other_players").length(count - 1) != count - 1) {
        node["other_players"].fail("does not fit the number of players");
    }
    for (std::size_t index = 1; index < count; ++index) {
        visit(node["other_players"].item(index - 1), index);
    }
}

/// The range of valid indices into a list.
Node::Range indices_of(const auto& list) {
    return {0, static_cast<double>(list.size()) - 1};
}

} // namespace doom
