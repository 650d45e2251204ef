// What a monster can see, hear and reach: line of sight, noise alerts and melee range.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Where something `height` tall is put to be `rise` above a thing's feet, which may be on the
/// ceiling.
Vec3 above_feet(const World& world, Entity entity, double rise, double height = 0);

/// Where Doom starts any thing's missiles.
Vec3 firing_point(const World& world, Entity entity);

/// The point that a monster sees and shoots from.
Vec3 monster_eye(const World& world, Entity monster);

Vec2 offset_between(const World& world, Entity from, Entity to);

/// The span of the other's height that the monster can see, if any. Honours the REJECT table.
std::optional<Opening> sight_of(const World& world, Entity monster, Entity other);

/// Whether the other is in melee range, in all three dimensions. `range` is as MBF21 measures it,
/// and takes the place of the monster's own.
bool can_reach(const World& world, Entity monster, Entity other, std::optional<double> range = {});

/// The nearest living player that the monster can see, or no entity. It looks only ahead unless
/// `all_around` is set.
Entity player_in_sight(const World& world, Entity monster, bool all_around);

/// The living player that a sleeping monster hears or sees, or no entity. With the ambush (deaf)
/// flag, a noise only makes it look all around.
Entity look_for_players(const World& world, Entity monster);

/// Alerts monsters to a target, as a player's shot does. The sound floods from a sector through
/// every opening, but stops at the second sound-blocking line.
void noise_alert(World& world, Entity target, int origin);

} // namespace doom
