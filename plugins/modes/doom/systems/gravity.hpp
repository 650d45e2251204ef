// The gravity system: the level's switch, zones, and the bodies that follow them.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Changes the level's gravity, for everyone. This player pays the fuel, and only
/// for leaving normal gravity, so the way back is always free.
void change_gravity(World& world, Entity player, Gravity after);

/// Changes the level's gravity at no cost, as a map or a plugin does. Unlike a player's own switch,
/// this also moves sleeping monsters and barrels.
void impose_gravity(World& world, Gravity gravity);

/// Gives a player the gravity of the place that they are in, if that has changed.
void apply_gravity_to_player(World& world, Entity player);

/// Carries out an action of the verb `zone` on a sector, or with no_sector on the whole level.
void change_zone(World& world, const LineAction& action, int sector);

/// Gives a body that follows gravity (`PhysicsMode::follows_gravity`) that of its place. In a
/// zone, every body does.
void apply_gravity_to_body(World& world, Entity entity, PhysicsMode& mode);

/// Makes an entity follow the level's gravity from now on.
void make_follow_gravity(World& world, Entity entity);

} // namespace doom
