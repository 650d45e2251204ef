// Item stats and prices, and random loot generation.
#pragma once

#include "rules/content.hpp"
#include "support/math/rng.hpp"

namespace colosseum {

/// Includes the bonuses of the item's prefix.
Stats stats_of(const Item& item);
Afflictions afflictions_of(const Item& item);

/// For each status, adds the chances, and keeps the longer duration and the higher damage.
void merge(Afflictions& into, const Afflictions& more);

int price_of(const Tuning& tuning, const Item& item);
int resale_of(const Tuning& tuning, const Item& item);

/// Rolls `count` items for a tier, avoiding duplicate kinds where possible. An elite's loot is all
/// gear, and rarer.
std::vector<Item> roll_loot(const Content& content, support::Rng& rng, int count, int tier,
                            bool elite);

} // namespace colosseum
