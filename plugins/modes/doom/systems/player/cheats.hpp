// What the cheat codes do to a player.
#pragma once

#include "physics/slide.hpp"
#include "systems/player/arsenal.hpp"

namespace doom {

/// `argument` is the letter of a power-up. The cheats that change no player do nothing here.
void apply_cheat(World& world, Arsenal& arsenal, Entity player, Cheat cheat, char argument);

} // namespace doom
