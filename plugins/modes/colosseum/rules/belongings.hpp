// Taking, wearing, using, buying and selling. A request that is refused changes nothing.
#pragma once

#include "rules/run.hpp"

namespace colosseum {

enum class Refusal : std::uint8_t { bag_full, too_dear, in_battle, not_in_battle, unhurt };

template <>
inline constexpr auto names<Refusal> =
    listed("bag_full", "too_dear", "in_battle", "not_in_battle", "unhurt");

/// Nothing if it was done.
using Answer = std::optional<Refusal>;

/// Takes one of the spoils, and goes on to the next stage. What it replaces goes in the bag or, if
/// that is full, is sold.
Answer take_spoil(const Content& content, Run& run, std::size_t offer, bool wear_it);

/// Gear is worn at once, as from the spoils.
Answer buy(const Tuning& tuning, Run& run, std::size_t offer);
void sell(const Tuning& tuning, Run& run, std::size_t in_bag);

/// It rises with each reroll in a shop.
int reroll_price(const Tuning& tuning, const Run& run);
Answer reroll(const Content& content, Run& run);

/// Whether what is worn in the item's place would have to be sold to make room.
bool would_sell_worn(const Tuning& tuning, const Run& run, const Item& item);

Answer wear(const Tuning& tuning, Run& run, std::size_t in_bag);
Answer take_off(const Tuning& tuning, Run& run, Slot slot);

/// Between fights, where only healing is of any use.
Answer consume(const Tuning& tuning, Run& run, std::size_t in_bag);

/// Whether it only heals, and there is nothing to heal.
bool would_be_wasted(const Tuning& tuning, const Run& run, const ItemKind& kind);

Item take_from_bag(Run& run, std::size_t in_bag);

} // namespace colosseum
