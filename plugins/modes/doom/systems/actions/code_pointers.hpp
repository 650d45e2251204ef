// What each code pointer does. Doom's are in code_pointers.cpp, which hands most to the systems
// that they belong to; MBF's and MBF21's have a file each.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The state need not be the entity's own. An action that makes no sense for it does nothing.
void run_action(World& world, Entity self, const State& state);

void run_mbf_action(World& world, Entity self, const State& state);
void run_mbf21_action(World& world, Entity self, const State& state);

/// Goes to the state of that number, if there is one.
void jump(World& world, Entity self, int number);

} // namespace doom
