// A bot that plays a map by its route, with the keys that a player has and no cheats.
// README.md in this folder lists a route's steps.
#pragma once

#include "harness/playground.hpp"

namespace episode {

struct Attempt {
    bool has_finished = false;
    std::string script; ///< for --script
    std::string report; ///< a line for each step: where it ended, when, and with what health
    int steps_done = 0;
};

/// Plays from the start of the level. The seed is the bot's own, and varies how it dodges.
Attempt follow_route(harness::Playground& game, std::string_view route, std::uint64_t seed);

} // namespace episode
