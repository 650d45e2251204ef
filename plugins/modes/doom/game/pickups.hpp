// Collecting what the player touches.
#pragma once

#include "game/arsenal.hpp"

namespace doom {

/// False for a weapon that no plugin provides and that holds no ammo.
bool is_worth_placing(const Kind& kind, const Arsenal& arsenal);

void collect_pickups(World& world, Arsenal& arsenal);

/// As much of it as the player can carry.
int most_ammo(const World& world, Ammo ammo);

} // namespace doom
