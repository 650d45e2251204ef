// The trades that events offer.
#pragma once

#include "rules/inventory.hpp"

namespace colosseum {

/// The goods as they are at the run's tier, with `life` in points of health.
Goods at_this_stage(const Tuning& tuning, const Run& run, Goods goods);

/// In percent, with the player's luck.
int chance_of(const Tuning& tuning, const Run& run, const Bargain& bargain);

/// Why the bargain cannot be struck, if it cannot.
Answer obstacle_to(const Content& content, const Run& run, const Bargain& bargain);

/// Pays, rolls for the gain, and goes on. There must be no obstacle. Returns whether it paid off.
bool strike_bargain(const Content& content, Run& run, const Bargain& bargain);

} // namespace colosseum
