// MBF's friendly monsters, which fight the others and follow a player in between.
#pragma once

#include "world/world.hpp"

namespace doom {

/// A friend that follows a player keeps this far from them, so as not to be in the way.
inline constexpr double friend_distance = 128;

/// A living monster of the other side that this one can see, or no entity.
Entity foe_in_sight(const World& world, Entity monster);

/// For a friend in its chase: takes on a foe if it sees one, and otherwise follows a player.
/// Returns whether it has a foe.
bool choose_foe(World& world, Entity monster);

} // namespace doom
