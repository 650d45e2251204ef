// What to make of `fire` and `boost` while they are unsure.
//
// In a terminal with no key releases, either becomes unsure when another key is pressed, and may
// stay so long after its key is up. Each is kept up only while that is likely to be wanted.
#pragma once

#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

/// The command, with an unsure `fire` or `boost` left out of it in ticks when it should not act.
Command settle_guesses(World& world, Entity player, Command command);

} // namespace doom
