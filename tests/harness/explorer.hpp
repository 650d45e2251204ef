// A cheating bot that checks that a level can be finished. It takes the player to the exit through
// the game's own collision, line specials, movers and pickups, with the level ticking all the way.
//
// Its cheats: it cannot be hurt; it has no inertia, turns at once and needs no fuel, though it is
// no faster than a run or the jetpack's climb; and one shot, which needs no weapon, kills whatever
// it has a clear line to.
#pragma once

#include "game/level.hpp"
#include "harness/goals.hpp"

namespace harness {

/// Returns the exit that was taken, or Exit::none if it found no way to complete the quest.
doom::Exit explore(doom::Level& level, const Quest& quest);

} // namespace harness
