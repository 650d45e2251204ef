// A bot that plays whole colosseum runs through the rules, with no UI, as a careful player would.
#pragma once

#include "rules/run.hpp"

namespace harness {

struct Policy {
    /// If set, the bot makes only moves of this risk. Otherwise it picks the best risk each turn.
    std::optional<colosseum::Risk> only_risk;
};

/// The move with the lowest expected loss of health by the end of the fight.
colosseum::Move choose_move(const colosseum::Tuning& tuning, const colosseum::Battle& battle,
                            Policy policy);

/// Plays the run's current phase to its end. Returns false on a defeat.
bool play_phase(const colosseum::Content& content, colosseum::Run& run, Policy policy);

/// The fraction of `runs` runs, seeded from 1, that beat the last stage. The runs rotate through
/// the classes, unless `hero` is given.
double win_rate(const colosseum::Content& content, Policy policy, int runs, int ascension = 0,
                const colosseum::Hero* hero = nullptr);

} // namespace harness
