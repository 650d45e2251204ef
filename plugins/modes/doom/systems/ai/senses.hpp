// What a monster can see, hear and reach: line of sight, noise alerts and melee range.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The point that a monster sees and shoots from.
Vec3 monster_eye(const World& world, Entity monster);

Vec2 offset_between(const World& world, Entity from, Entity to);

/// The span of the other's height that the monster can see, if any. Honours the REJECT table.
std::optional<Opening> sight_of(const World& world, Entity monster, Entity other);

/// Whether the other is in melee range, in all three dimensions.
bool can_reach(const World& world, Entity monster, Entity other);

/// The nearest living player that the monster can see, or no entity. It looks only ahead unless
/// `all_around` is set.
Entity player_in_sight(const World& world, Entity monster, bool all_around);

/// The living player that a sleeping monster hears or sees, or no entity. With the ambush (deaf)
/// flag, a noise only makes it look all around.
Entity look_for_players(const World& world, Entity monster);

/// Alerts monsters to a player's shot. The sound floods through every opening, but stops at the
/// second sound-blocking line.
void noise_alert(World& world, Entity player);

} // namespace doom
