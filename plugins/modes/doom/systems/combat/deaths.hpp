// What follows from a death: the fall, the loot, the blast, and what it does to the level.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void kill(World& world, Entity victim, Entity killer);

/// A step of a death's animation, of a monster, a barrel or a missile.
void run_death_state(World& world, const StateChange& change);

/// Whether a death that is under way will end the level.
bool is_exit_coming(const World& world);

} // namespace doom
