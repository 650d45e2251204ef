// The player's record, which outlasts a run.
#pragma once

#include "rules/run.hpp"

namespace colosseum {

struct Career {
    int runs = 0;
    int wins = 0;
    int best_stage = 0;
    int ascension = 0; ///< the highest that may be chosen

    bool operator==(const Career&) const = default;
};

/// Every figure only ever grows, so the higher of two is the later.
Career merged(const Career& one, const Career& other);

/// With one run more begun.
Career after_start(Career career);

/// For a run that has just entered a stage, or won one. A triumph counts each time it is given.
Career after_progress(const Tuning& tuning, Career career, const Run& run);

} // namespace colosseum
