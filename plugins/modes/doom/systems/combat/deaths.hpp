// Deaths: corpses, gibs, dropped items, barrel explosions and boss death actions.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void kill(World& world, Entity victim, Entity killer);

/// Runs as a monster, a barrel or a missile enters each state of its death animation.
void run_death_state(World& world, const StateChange& change);

/// Whether a death animation that is still playing will end the level, as the boss brain's does.
bool is_exit_coming(const World& world);

} // namespace doom
