// Searches a map, stage by stage, for its exit and for places that a player could not get out of.
//
// A stage is the map between two keys or switches. In each, the places are found with daring moves,
// and from each of them careful moves, on an empty tank, must lead on to the next stage.
#pragma once

#include "episode/moves.hpp"

namespace episode {

struct Reach {
    bool has_exit = false;
    std::vector<std::string>
        traps;       ///< one place for each sector; only found with nothing taken away
    int secrets = 0; ///< how many of them can be entered
};

/// The level must be at its start, with no monsters. The search changes it.
Reach search(harness::Playground& game, Without without = Without::nothing);

} // namespace episode
