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

/// A rough measure of a piece of gear, by which one is better than another.
int worth_of(const Item& item);

/// Whether the item has more than `other` of some stat, or of some status effect.
bool has_an_edge(const Item& item, const Item& other);

struct LootOrder {
    int count = 1;
    int tier = 1;
    bool elite = false; ///< all gear, and rarer
    EnumArray<Slot, std::optional<Item>> worn = {};
};

/// As far as the tier's items allow: no kind comes twice, all gear has an edge on what is worn, and
/// some piece is better.
std::vector<Item> roll_loot(const Content& content, support::Rng& rng, const LootOrder& order);

} // namespace colosseum
