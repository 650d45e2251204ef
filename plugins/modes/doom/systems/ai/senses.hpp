// What a monster can see, hear and reach.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Where it sees and shoots from.
Vec3 monster_eye(const World& world, Entity monster);

Vec2 offset_between(const World& world, Entity from, Entity to);

/// The heights of the other's body that it can see, if any.
std::optional<Opening> sight_of(const World& world, Entity monster, Entity other);

/// Close enough to bite or claw, in all three dimensions.
bool can_reach(const World& world, Entity monster, Entity other);

/// The nearest living player whom it sees in front of it, or `all_around`; or none.
Entity player_in_sight(const World& world, Entity monster, bool all_around);

/// The living player whom a sleeping monster has heard or seen, or none.
Entity look_for_players(const World& world, Entity monster);

/// A player has fired. The sound spreads through every opening, but not past a second line
/// that is marked to block it.
void noise_alert(World& world, Entity player);

} // namespace doom
