// A run and the player's record, as JSON. Items and enemies are named by id, so that a save
// outlives changes to the order of the assets.
#pragma once

#include "rules/run.hpp"
#include "support/files.hpp"

namespace colosseum {

/// What outlasts a run.
struct Career {
    int runs = 0;
    int wins = 0;
    int best_stage = 0;
    int ascension = 0; ///< the highest that may be chosen

    bool operator==(const Career&) const = default;
};

std::string write_run(const Run& run);
std::string write_career(const Career& career);

// These throw Failure, with the file and the cause, for anything that is not wholly sound.
Run read_run(const support::TextFile& file, const Content& content);
Career read_career(const support::TextFile& file);

} // namespace colosseum
