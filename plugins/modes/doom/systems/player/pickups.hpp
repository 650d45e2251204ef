// Collecting what the player touches.
#pragma once

#include "systems/player/arsenal.hpp"

namespace doom {

/// False for a weapon that no plugin provides and that holds no ammo.
bool is_worth_placing(const ThingInfo& info, const Arsenal& arsenal);

/// The pickup of a weapon that the tables of things do not know.
void place_weapon(World& world, const WeaponPlugin& weapon, Vec2 position);

/// A clear piece of floor that the player can walk straight to: in view, if there is one.
std::optional<Vec2> spot_near_player(const World& world, Entity player);

/// The collector is a player or their voodoo doll, and the arsenal is that player's. It also
/// reaches as far as the `lunge` that a wall has just stopped, which is how items are bumped out of
/// niches in Doom.
void collect_pickups(World& world, Arsenal& arsenal, Entity collector, Vec2 lunge = {});

/// As much of it as the player can carry.
int most_ammo(const World& world, Entity player, Ammo ammo);

} // namespace doom
