// The state of one run (playthrough), from the first stage to a defeat, and stage progression.
#pragma once

#include "rules/battle.hpp"

#include <span>

namespace colosseum {

enum class StageKind : std::uint8_t { fight, elite, shop, rest };
enum class Phase : std::uint8_t { battle, spoils, shop, rest, triumph };
enum class RestChoice : std::uint8_t { sleep, spar, drill };

template <>
inline constexpr auto names<StageKind> = listed("fight", "elite", "shop", "rest");
template <>
inline constexpr auto names<Phase> = listed("battle", "spoils", "shop", "rest", "triumph");
template <>
inline constexpr auto names<RestChoice> = listed("sleep", "spar", "drill");

/// One player action in a fight: using `item` if it is set, or else making `move`.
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
    EnumArray<Slot, std::optional<Item>> worn; ///< equipment; the consumable slot stays empty
    std::vector<Item> bag;
    std::vector<Modifier> modifiers; ///< earned in this run

    const Enemy* enemy = nullptr; ///< this stage's enemy; between fights, the previous one
    std::vector<Item> offers;     ///< the spoils, or the shop's wares
    int rerolls = 0;              ///< in this shop
    support::Rng rng{0};

    /// The fight's state after the player's last action, saved so that quitting undoes nothing.
    /// Empty before the first action.
    std::optional<BattleState> fight;
};

StageKind kind_of_stage(const Tuning& tuning, int stage);
int tier_of_stage(const Tuning& tuning, int stage);

/// Applies the flat modifiers first, and then the sum of the percentages.
Stats modified(Stats stats, std::span<const Modifier> modifiers);

/// The player's stats, including equipment, earned modifiers and ascension penalties.
Stats stats_of(const Tuning& tuning, const Run& run);

/// The gold reward for winning a stage.
int purse_of(const Tuning& tuning, int stage);

Run start_run(const Content& content, const Hero& hero, int ascension, std::uint64_t seed);

/// Starts or resumes the stage's fight, with a round begun unless the fight is over. The result is
/// deterministic. Stats are recomputed from the content, which may have changed since a save.
Battle start_battle(const Tuning& tuning, const Run& run);

/// Plays a round or uses an item, and notes the outcome in the run.
Events take_step(const Tuning& tuning, Run& run, Battle& battle, const Step& step);

/// Gives the rewards and enters Phase::spoils. After the last stage it enters Phase::triumph
/// instead, and the loot is kept until `fight_on`.
void win_battle(const Content& content, Run& run, const Battle& battle);
void fight_on(Run& run);

void next_stage(const Content& content, Run& run);

/// Rolls new items for the stage's shop.
void stock_shop(const Content& content, Run& run);

/// Applies the chosen pastime, and advances to the next stage.
void spend_rest(const Content& content, Run& run, RestChoice pastime);

/// Heals by a percentage of maximum health, up to the maximum. With 0, it only clamps health.
void heal(const Tuning& tuning, Run& run, int percent);

void pocket(Run& run, int gold);

} // namespace colosseum
