// A run, from the first stage to a defeat, and the way from each stage to the next.
#pragma once

#include "rules/battle.hpp"

#include <span>

namespace colosseum {

enum class StageKind : std::uint8_t { fight, elite, shop, rest };
enum class Phase : std::uint8_t { battle, spoils, shop, rest, triumph };
enum class Pastime : std::uint8_t { sleep, spar, drill };

template <>
inline constexpr auto names<StageKind> = listed("fight", "elite", "shop", "rest");
template <>
inline constexpr auto names<Phase> = listed("battle", "spoils", "shop", "rest", "triumph");
template <>
inline constexpr auto names<Pastime> = listed("sleep", "spar", "drill");

/// One thing that the player has done in a fight: a move, unless there is an item.
struct Step {
    Move move;
    const ItemKind* item = nullptr;
};

struct Run {
    const Hero* hero = nullptr;
    int ascension = 0;
    int stage = 0;
    Phase phase = Phase::battle;
    int health = 0;
    int gold = 0;
    int fights_won = 0;
    ForEach<Slot, std::optional<Item>> worn; ///< nothing in the consumables' place
    std::vector<Item> bag;
    std::vector<Modifier> modifiers; ///< earned in this run

    const Enemy* enemy = nullptr; ///< of this stage or, between fights, of the last
    std::vector<Item> offers;     ///< the spoils, or the shop's wares
    int rerolls = 0;              ///< in this shop
    support::Rng rng{0};

    /// As the player's last step left it, so that leaving a fight undoes nothing. None before the
    /// first step.
    std::optional<Standing> fight;
};

StageKind kind_of_stage(const Tuning& tuning, int stage);
int tier_of_stage(const Tuning& tuning, int stage);

/// Flat changes count first, and then the percentages together.
Stats modified(Stats stats, std::span<const Modifier> modifiers);

/// With all that is worn, earned and imposed.
Stats stats_of(const Tuning& tuning, const Run& run);

/// What winning this stage pays.
int purse_of(const Tuning& tuning, int stage);

Run start_run(const Content& content, const Hero& hero, int ascension, std::uint64_t seed);

/// The stage's fight as far as it has got, with a round begun unless it is over. The same run
/// always gives the same. Stats come afresh from the content, which may have changed since a save.
Battle start_battle(const Tuning& tuning, const Run& run);

/// Plays a round or uses an item, and notes the outcome in the run.
Events take_step(const Tuning& tuning, Run& run, Battle& battle, const Step& step);

/// Leads to the spoils or, after the last stage, to the triumph, whose spoils wait.
void win_battle(const Content& content, Run& run, const Battle& battle);
void fight_on(Run& run);

void next_stage(const Content& content, Run& run);

/// Draws new wares for the stage's shop.
void stock_shop(const Content& content, Run& run);

/// Each of these ends the rest.
void spend_rest(const Content& content, Run& run, Pastime pastime);

/// By a share of full health, and not past it. A share of 0 only holds it to that.
void heal(const Tuning& tuning, Run& run, int percent);

void pocket(Run& run, int gold);

} // namespace colosseum
