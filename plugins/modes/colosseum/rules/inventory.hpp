// Inventory and shop rules: looting, equipping, using, buying and selling items. A request that is
// refused changes nothing.
#pragma once

#include "rules/run.hpp"

namespace colosseum {

enum class Refusal : std::uint8_t {
    bag_full,
    too_dear,
    in_battle,
    not_in_battle,
    unhurt,
    no_favor,
    too_weak,
    no_relic,
    nothing_to_learn
};

template <>
inline constexpr auto names<Refusal> =
    listed("bag_full", "too_dear", "in_battle", "not_in_battle", "unhurt", "no_favor", "too_weak",
           "no_relic", "nothing_to_learn");

/// Empty on success.
using Answer = std::optional<Refusal>;

/// Takes one item of the loot, and advances to the next stage. Gear that it replaces goes in the
/// bag, or is sold if the bag is full.
Answer take_spoil(const Content& content, Run& run, std::size_t offer, bool wear_it);

/// Spends favour to have the crowd throw in other spoils.
Answer ask_for_new_spoils(const Content& content, Run& run);

/// Bought gear is equipped at once, as with `take_spoil`.
Answer buy(const Tuning& tuning, Run& run, std::size_t offer);
void sell(const Tuning& tuning, Run& run, std::size_t in_bag);

/// The price rises with each reroll in the same shop.
int reroll_price(const Tuning& tuning, const Run& run);
Answer reroll(const Content& content, Run& run);

/// Whether equipping the item would sell the gear now in its slot, because the bag is full. The
/// player must be asked first.
bool would_sell_worn(const Tuning& tuning, const Run& run, const Item& item);

Answer wear(const Tuning& tuning, Run& run, std::size_t in_bag);
Answer take_off(const Tuning& tuning, Run& run, Slot slot);

/// Uses a consumable between fights, where only healing items are allowed.
Answer consume(const Tuning& tuning, Run& run, std::size_t in_bag);

/// Whether the item only heals, and the player is at full health.
bool would_be_wasted(const Tuning& tuning, const Run& run, const ItemKind& kind);

Item take_from_bag(Run& run, std::size_t in_bag);

} // namespace colosseum
