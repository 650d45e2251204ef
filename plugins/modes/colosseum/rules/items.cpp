#include "rules/items.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

constexpr int tries_for_an_item = 400;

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

int worth_of(const Item& item) {
    // In hundredths of a point of health. A chance counts for more as the other numbers grow.
    constexpr Stats by_stat{{100, 600, 250, 130, 130}};
    constexpr EnumArray<Status, int> by_status{{90, 20, 35, 15, 45}};
    const Stats stats = stats_of(item);
    const Afflictions afflictions = afflictions_of(item);
    int worth = 0;
    for (const Stat stat : every<Stat>) {
        worth += stats[stat] * by_stat[stat] * (is_chance(stat) ? item.kind->tier : 1);
    }
    for (const Status status : every<Status>) {
        worth += afflictions[status].chance * by_status[status] * item.kind->tier;
    }
    return worth;
}

bool has_an_edge(const Item& item, const Item& other) {
    const Stats stats = stats_of(item);
    const Stats rival = stats_of(other);
    const Afflictions afflictions = afflictions_of(item);
    const Afflictions rivals = afflictions_of(other);
    return std::ranges::any_of(every<Stat>, [&](Stat stat) { return stats[stat] > rival[stat]; }) ||
           std::ranges::any_of(every<Status>, [&](Status status) {
               return afflictions[status].chance > rivals[status].chance ||
                      afflictions[status].damage > rivals[status].damage;
           });
}

std::vector<Item> roll_loot(const Content& content, support::Rng& rng, const LootOrder& order) {
    std::vector<Item> found;
    const auto is_better = [&](const Item& item) {
        const std::optional<Item>& worn = order.worn[item.slot()];
        return item.slot() != Slot::consumable && (!worn || worth_of(item) > worth_of(*worn));
    };
    while (std::ssize(found) < order.count) {
        const bool must_be_better = order.count > 1 && std::ssize(found) == order.count - 1 &&
                                    std::ranges::none_of(found, is_better);
        const bool consumable =
            !order.elite && !must_be_better && succeeds(rng, content.tuning.consumable_share);
        Item item;
        // Later tries look among rare gear, and the last settle for an edge.
        for (int tries = tries_for_an_item; tries > 0; --tries) {
            item = consumable ? find_consumable(content, rng, order.tier) : Item{};
            item = item.kind != nullptr
                       ? item
                       : find_gear(content, rng, order.tier,
                                   order.elite || tries < tries_for_an_item * 3 / 4);
            const std::optional<Item>& worn = order.worn[item.slot()];
            if (std::ranges::count(found, item.kind, &Item::kind) == 0 &&
                (!worn || has_an_edge(item, *worn)) &&
                (!must_be_better || tries < tries_for_an_item / 4 || is_better(item))) {
                break;
            }
        }
        found.push_back(item);
    }
    if (!found.empty()) { // The best is not always the last.
        std::swap(found.back(), found[rng.below(static_cast<std::uint32_t>(found.size()))]);
    }
    return found;
}

} // namespace colosseum
