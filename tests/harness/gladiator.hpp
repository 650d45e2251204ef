// A bot that plays whole colosseum runs through the rules, with no UI. Between fights, and in its
// use of items, it is always the same careful player.
#pragma once

#include "rules/run.hpp"

#include <map>

namespace harness {

struct Policy {
    enum class Style : std::uint8_t { reader, tutorial, one_button };

    Style style = Style::reader;
    colosseum::Move button = {};

    /// Of the relics or skills on offer it takes the one rated highest. With no ratings, any.
    std::map<const colosseum::Talent*, double> ratings = {};
};

/// What came of many runs.
struct Record {
    struct Count {
        int runs = 0;
        int wins = 0;

        [[nodiscard]] double rate() const { return 1.0 * wins / std::max(runs, 1); }
    };

    Count all;
    std::map<const colosseum::Hero*, Count> by_hero;
    std::map<const colosseum::Talent*, Count> by_talent; ///< held at the run's end
    std::map<const colosseum::Enemy*, Count> fights;
    std::vector<int> stages; ///< reached, in rising order
    colosseum::EnumArray<colosseum::MoveType, colosseum::EnumArray<colosseum::Risk, int>> moves;
    int turns = 0;
    int skills_used = 0;

    [[nodiscard]] int median_stage() const { return stages.at(stages.size() / 2); }
};

/// Plays the run's current phase to its end. Returns false on a defeat.
bool play_phase(const colosseum::Content& content, colosseum::Run& run, const Policy& policy,
                Record& record);

/// Plays that many runs to the last stage, seeded from `first_seed` and with the classes in turn.
Record play_runs(const colosseum::Content& content, const Policy& policy, int runs,
                 int ascension = 0, int first_seed = 1);

/// Goes to a stage, by the route that it is sure to offer.
void go_to_stage(const colosseum::Content& content, colosseum::Run& run, int stage);

} // namespace harness
