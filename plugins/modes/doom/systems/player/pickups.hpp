// Item pickups: placing them, touching them, and what they give.
#pragma once

#include "systems/player/arsenal.hpp"

namespace doom {

/// False for a weapon that no plugin provides and that holds no ammo.
bool is_worth_placing(const ThingInfo& info, const Arsenal& arsenal);

/// Spawns the pickup of a plugin's weapon that has no entry in the tables of things.
Entity place_weapon(World& world, const WeaponPlugin& weapon, const Thing& thing);

/// A clear spot on the floor that this player can walk straight to, in view if possible.
std::optional<Vec2> spot_near_player(const World& world, Entity player);

/// Picks up the items that `collector` touches. It is a player or their voodoo doll, and the
/// arsenal is that player's. The reach extends by `blocked_move`, the move that a wall has just
/// blocked, which allows Doom's item bumping.
void collect_pickups(World& world, Arsenal& arsenal, Entity collector, Vec2 blocked_move = {});

/// The most of this ammo that the player can carry.
int most_ammo(const World& world, Entity player, Ammo ammo);

} // namespace doom
