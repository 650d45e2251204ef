// The player's lifetime statistics and unlocks, which persist across runs.
#pragma once

#include "rules/run.hpp"

namespace colosseum {

struct Career {
    int runs = 0;
    int wins = 0;
    int best_stage = 0;
    int ascension = 0; ///< the highest ascension (difficulty) level unlocked

    bool operator==(const Career&) const = default;
};

/// Takes the maximum of each field. Fields only grow, so the higher value is the newer.
Career merged(const Career& one, const Career& other);

/// Counts one more run started.
Career after_start(Career career);

/// Updates the career after a run has entered or won a stage. Every call in Phase::triumph counts
/// another win.
Career after_progress(const Tuning& tuning, Career career, const Run& run);

} // namespace colosseum
