// How the colosseum's bots choose in a fight.
#pragma once

#include "rules/run.hpp"

namespace harness {

/// What the first fight teaches: finish with Safe if that is enough, parry if a Safe or a Normal
/// defence will, and otherwise attack. It takes a feint for a blow.
colosseum::Move tutorial_move(const colosseum::Tuning& tuning, const colosseum::Battle& battle);

/// The move or skill with the lowest expected loss of health. It plays each out, knows the next
/// step of the enemy's pattern, and estimates the rest of the fight.
colosseum::Step best_step(const colosseum::Tuning& tuning, const colosseum::Battle& battle);

} // namespace harness
