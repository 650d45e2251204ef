#include "rules/career.hpp"

#include <algorithm>

namespace colosseum {

Career merged(const Career& one, const Career& other) {
    return {std::max(one.runs, other.runs), std::max(one.wins, other.wins),
            std::max(one.best_stage, other.best_stage), std::max(one.ascension, other.ascension)};
}

Career after_start(Career career) {
    career.runs = std::min(career.runs + 1, largest_number);
    return career;
}

Career after_progress(const Tuning& tuning, Career career, const Run& run) {
    career.best_stage = std::max(career.best_stage, run.stage);
    if (run.phase == Phase::triumph) {
        const int unlocked = std::min(run.ascension + 1, tuning.last_ascension());
        career.wins = std::min(career.wins + 1, largest_number);
        career.ascension = std::max(career.ascension, unlocked);
    }
    return career;
}

} // namespace colosseum
