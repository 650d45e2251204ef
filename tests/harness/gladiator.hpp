// Plays whole runs of the colosseum by its rules alone, as a careful player would.
#pragma once

#include "rules/run.hpp"

namespace harness {

struct Policy {
    /// With none, it weighs each turn. With one, it is just as careful in all but the risk.
    std::optional<colosseum::Risk> only_risk;
};

/// The move that it expects to cost the least health by the end of the fight.
colosseum::Move choose_move(const colosseum::Tuning& tuning, const colosseum::Battle& battle,
                            Policy policy);

/// Plays the run's present phase to its end. False if that is a defeat.
bool play_phase(const colosseum::Content& content, colosseum::Run& run, Policy policy);

/// The share of so many runs, seeded from 1, that beat the last stage. The classes take turns,
/// unless one is given.
double win_rate(const colosseum::Content& content, Policy policy, int runs, int ascension = 0,
                const colosseum::Hero* hero = nullptr);

} // namespace harness
