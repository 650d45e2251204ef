// The entities in a save: every component of each, in the order in which systems visit them.
#pragma once

#include "save/node.hpp"
#include "world/world.hpp"

namespace doom {

void transfer_entities(const Node& node, World& world);

void transfer_stats(const Node& node, Stats& stats);

/// The range of an index into a list.
Node::Range indices_of(const auto& list) {
    return {0, static_cast<double>(list.size()) - 1};
}

} // namespace doom
