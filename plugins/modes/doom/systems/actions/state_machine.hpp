// Takes each thing through its states, and runs their actions.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Starts a tick's allowance of actions.
void allow_actions(World& world);

/// Moves each thing whose state is over on to the next, and runs the actions.
void advance_states(World& world);

/// Runs the actions of the states that things have been put into since the last call, and of those
/// that follow at once. A thing that goes through 1,000 states in no time stays in the last.
void run_due_actions(World& world);

} // namespace doom
