#include "rules/inventory.hpp"

#include "rules/items.hpp"

#include <algorithm>
#include <utility>

namespace colosseum {
namespace {

bool is_bag_full(const Tuning& tuning, const Run& run) {
    return std::ssize(run.bag) >= tuning.bag_size;
}

/// Returns the old gear. Health scales with maximum health, so that changing gear neither heals nor
/// kills.
std::optional<Item> change_gear(const Tuning& tuning, Run& run, Slot slot,
                                std::optional<Item> item) {
    const int before = stats_of(tuning, run)[Stat::health];
    const std::optional<Item> old = std::exchange(run.worn[slot], item);
    const int after = stats_of(tuning, run)[Stat::health];
    run.health = std::max(static_cast<int>(std::int64_t{run.health} * after / before), 1);
    return old;
}

Answer acquire(const Tuning& tuning, Run& run, const Item& item, bool wear_it) {
    if (!wear_it || item.slot() == Slot::consumable) {
        if (is_bag_full(tuning, run)) {
            return Refusal::bag_full;
        }
        run.bag.push_back(item);
    } else if (const auto old = change_gear(tuning, run, item.slot(), item)) {
        if (is_bag_full(tuning, run)) {
            pocket(run, resale_of(tuning, *old));
        } else {
            run.bag.push_back(*old);
        }
    }
    return {};
}

} // namespace

Answer take_spoil(const Content& content, Run& run, std::size_t offer, bool wear_it) {
    const Answer refusal = acquire(content.tuning, run, run.offers.at(offer), wear_it);
    if (!refusal) {
        next_stage(content, run);
    }
    return refusal;
}

Answer ask_for_new_spoils(const Content& content, Run& run) {
    if (run.favor < content.tuning.new_spoils_favor) {
        return Refusal::no_favor;
    }
    run.favor -= content.tuning.new_spoils_favor;
    roll_spoils(content, run, run.kind != StageKind::fight && run.kind != StageKind::challenge);
    return {};
}

Answer buy(const Tuning& tuning, Run& run, std::size_t offer) {
    const int price = price_of(tuning, run.offers.at(offer));
    const Answer refusal =
        price > run.gold ? Refusal::too_dear : acquire(tuning, run, run.offers[offer], true);
    if (!refusal) {
        run.gold -= price;
        run.offers.erase(run.offers.begin() + static_cast<std::ptrdiff_t>(offer));
    }
    return refusal;
}

void sell(const Tuning& tuning, Run& run, std::size_t in_bag) {
    pocket(run, resale_of(tuning, take_from_bag(run, in_bag)));
}

int reroll_price(const Tuning& tuning, const Run& run) {
    return percent_of(tuning.reroll_price * tier_of_stage(tuning, run.stage),
                      100 * (run.rerolls + 1));
}

Answer reroll(const Content& content, Run& run) {
    const int price = reroll_price(content.tuning, run);
    if (price > run.gold) {
        return Refusal::too_dear;
    }
    run.gold -= price;
    ++run.rerolls;
    stock_shop(content, run);
    return {};
}

bool would_sell_worn(const Tuning& tuning, const Run& run, const Item& item) {
    return run.worn[item.slot()] && is_bag_full(tuning, run);
}

Answer wear(const Tuning& tuning, Run& run, std::size_t in_bag) {
    if (run.phase == Phase::battle) {
        return Refusal::in_battle;
    }
    const Item item = run.bag.at(in_bag);
    if (const auto old = change_gear(tuning, run, item.slot(), item)) {
        run.bag[in_bag] = *old;
    } else {
        take_from_bag(run, in_bag);
    }
    return {};
}

Answer take_off(const Tuning& tuning, Run& run, Slot slot) {
    if (run.phase == Phase::battle) {
        return Refusal::in_battle;
    }
    if (is_bag_full(tuning, run)) {
        return Refusal::bag_full;
    }
    if (const auto old = change_gear(tuning, run, slot, {})) {
        run.bag.push_back(*old);
    }
    return {};
}

Answer consume(const Tuning& tuning, Run& run, std::size_t in_bag) {
    if (run.bag.at(in_bag).kind->heals == 0) {
        return Refusal::not_in_battle;
    }
    if (run.health == stats_of(tuning, run)[Stat::health]) {
        return Refusal::unhurt;
    }
    heal(tuning, run, take_from_bag(run, in_bag).kind->heals);
    return {};
}

bool would_be_wasted(const Tuning& tuning, const Run& run, const ItemKind& kind) {
    return kind.armor == 0 && kind.damage == 0 && !kind.cures &&
           kind.afflictions == Afflictions{} && run.health == stats_of(tuning, run)[Stat::health];
}

Item take_from_bag(Run& run, std::size_t in_bag) {
    const Item item = run.bag.at(in_bag);
    run.bag.erase(run.bag.begin() + static_cast<std::ptrdiff_t>(in_bag));
    return item;
}

} // namespace colosseum
