// What an item is worth in a fight and in a shop, and how items are come by.
#pragma once

#include "rules/content.hpp"
#include "support/math/rng.hpp"

namespace colosseum {

/// With its prefix.
Stats stats_of(const Item& item);
Afflictions afflictions_of(const Item& item);

/// Adds the chances, and keeps the longer and the deeper of each.
void merge(Afflictions& into, const Afflictions& more);

int price_of(const Tuning& tuning, const Item& item);
int resale_of(const Tuning& tuning, const Item& item);

/// So many items for a tier, of different kinds as far as there are enough. An elite's are all
/// gear, and rarer.
std::vector<Item> find_items(const Content& content, support::Rng& rng, int count, int tier,
                             bool elite);

} // namespace colosseum
