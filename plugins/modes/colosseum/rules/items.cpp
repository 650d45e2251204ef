#include "rules/items.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

constexpr int tries_for_a_new_kind = 8;

Item find_consumable(const Content& content, support::Rng& rng, int tier) {
    return {weighted_pick(rng, content.items, [&](const ItemKind& kind) {
        const bool fits = kind.slot == Slot::consumable && kind.tier <= tier;
        return fits ? content.tuning.rarity_weights[kind.rarity.value_or(Rarity::common)] : 0;
    })};
}

Item find_gear(const Content& content, support::Rng& rng, int tier, bool elite) {
    const auto& weights =
        elite ? content.tuning.elite_rarity_weights : content.tuning.rarity_weights;
    const Rarity rarity =
        *weighted_pick(rng, every<Rarity>, [&](Rarity each) { return weights[each]; });
    const auto kind_with = [&](bool named) {
        return weighted_pick(rng, content.items, [&](const ItemKind& kind) {
            const bool rare_enough = kind.rarity ? kind.rarity == rarity : !named;
            return int{kind.slot != Slot::consumable && kind.tier == tier && rare_enough};
        });
    };
    const ItemKind* kind = kind_with(rarity == Rarity::unique);
    kind = kind != nullptr ? kind : kind_with(false);
    if (kind->rarity) {
        return {kind};
    }
    return {kind, weighted_pick(rng, content.prefixes, [&](const Prefix& prefix) {
                return int{prefix.rarity == rarity && prefix.suits[kind->slot]};
            })};
}

} // namespace

Stats stats_of(const Item& item) {
    Stats stats = item.kind->stats;
    if (item.prefix != nullptr) {
        for (const Stat stat : every<Stat>) {
            const int scale = is_chance(stat) ? 1 : item.kind->tier;
            stats[stat] += percent_of(std::max(stats[stat], 0), item.prefix->percent) +
                           item.prefix->bonus[stat] * scale;
        }
    }
    return stats;
}

Afflictions afflictions_of(const Item& item) {
    Afflictions all = item.kind->afflictions;
    if (item.prefix != nullptr) {
        Afflictions more = item.prefix->afflictions;
        more[Status::bleed].damage *= item.kind->tier;
        merge(all, more);
    }
    return all;
}

void merge(Afflictions& into, const Afflictions& more) {
    for (const Status status : every<Status>) {
        Affliction& sum = into[status];
        sum = {std::min(sum.chance + more[status].chance, 100),
               std::max(sum.turns, more[status].turns), std::max(sum.damage, more[status].damage)};
    }
}

int price_of(const Tuning& tuning, const Item& item) {
    return percent_of(item.kind->price,
                      item.prefix != nullptr ? tuning.rarity_prices[item.rarity()] : 100);
}

int resale_of(const Tuning& tuning, const Item& item) {
    return percent_of(price_of(tuning, item), tuning.resale);
}

std::vector<Item> roll_loot(const Content& content, support::Rng& rng, int count, int tier,
                            bool elite) {
    std::vector<Item> found;
    while (std::ssize(found) < count) {
        Item item;
        for (int tries = 0; tries < tries_for_a_new_kind; ++tries) {
            const bool consumable = !elite && succeeds(rng, content.tuning.consumable_share);
            item = consumable ? find_consumable(content, rng, tier) : Item{};
            item = item.kind != nullptr ? item : find_gear(content, rng, tier, elite);
            if (std::ranges::count(found, item.kind, &Item::kind) == 0) {
                break;
            }
        }
        found.push_back(item);
    }
    return found;
}

} // namespace colosseum
