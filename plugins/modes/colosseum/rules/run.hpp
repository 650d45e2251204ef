// The state of one run (playthrough), from the first stage to a defeat, and stage progression.
#pragma once

#include "rules/battle.hpp"

#include <span>

namespace colosseum {

/// In `route` the player chooses what the stage is to be, and in `talent` a relic or a skill.
enum class Phase : std::uint8_t { battle, spoils, shop, rest, triumph, route, talent, event };
enum class RestChoice : std::uint8_t { sleep, spar, drill, study };

template <>
inline constexpr auto names<Phase> =
    listed("battle", "spoils", "shop", "rest", "triumph", "route", "talent", "event");
template <>
inline constexpr auto names<RestChoice> = listed("sleep", "spar", "drill", "study");

/// What a stage may be.
struct Route {
    StageKind kind = StageKind::fight;
    const Enemy* enemy = nullptr; ///< for the kinds that are fights
    const Encounter* encounter = nullptr;
};

/// One player action in a fight: using `item` or `skill` if one is set, or else making `move`.
struct Step {
    Move move;
    const ItemKind* item = nullptr;
    std::optional<std::size_t> skill = {};
};

struct Run {
    const Hero* hero = nullptr;
    int ascension = 0;
    std::optional<std::uint64_t> seed; ///< none for a run from a save of version 1
    bool is_daily = false;
    int number = 0; ///< among the player's runs
    int stage = 0;
    StageKind kind = StageKind::fight; ///< of the stage; until its route is chosen, of the last
    Phase phase = Phase::battle;
    int health = 0;
    int gold = 0;
    int favor = 0;
    int fights_won = 0;
    EnumArray<Slot, std::optional<Item>> worn; ///< equipment; the consumable slot stays empty
    std::vector<Item> bag;
    std::vector<Modifier> modifiers; ///< earned in this run
    Talents relics;
    Talents skills;
    std::vector<const Encounter*> encounters; ///< those so far; in an event, the last is its own

    const Enemy* enemy = nullptr; ///< this stage's enemy; between fights, the previous one
    std::vector<Item> offers;     ///< the spoils, or the shop's wares
    int rerolls = 0;              ///< in this shop
    std::vector<Route> routes;    ///< to choose from
    Talents talents;              ///< likewise
    int relics_due = 0;           ///< how many are yet to be offered, to choose one from
    bool is_skill_due = false;
    support::Rng rng{0};

    /// The fight's state after the player's last action, saved so that quitting undoes nothing.
    /// Empty before the first action.
    std::optional<BattleState> fight;
};

/// What is sure to be among a stage's routes. An elite's stage has no other.
StageKind kind_of_stage(const Tuning& tuning, int stage);
int tier_of_stage(const Tuning& tuning, int stage);

/// Applies the flat modifiers first, and then the sum of the percentages.
Stats modified(Stats stats, std::span<const Modifier> modifiers);

/// The player's stats, including equipment, earned modifiers and ascension penalties.
Stats stats_of(const Tuning& tuning, const Run& run);

/// The gold reward for winning a stage.
int purse_of(const Tuning& tuning, int stage);

/// What the run's random numbers are drawn for. Each stage has a stream for each, so that two runs
/// of one seed are offered the same, however their fights have gone.
enum class Draw : std::uint8_t { routes, stage, spoils, relics, skills };

void start_drawing(Run& run, Draw purpose);

Run start_run(const Content& content, const Hero& hero, int ascension, std::uint64_t seed);

/// Starts or resumes the stage's fight, with a round begun unless the fight is over. The result is
/// deterministic. Stats are recomputed from the content, which may have changed since a save.
Battle start_battle(const Tuning& tuning, const Run& run);

/// Plays a round or uses an item, and notes the outcome in the run.
Events take_step(const Tuning& tuning, Run& run, Battle& battle, const Step& step);

/// Gives the rewards, and goes on to those that are a choice. After the last stage it enters
/// Phase::triumph instead, and they wait.
void win_battle(const Content& content, Run& run, const Battle& battle);

/// Enters the next choice that is due: a relic, a skill, the spoils, or the next stage's route.
void go_on(const Content& content, Run& run);

/// Takes one of the relics or skills on offer, or none, and goes on.
void take_talent(const Content& content, Run& run, std::optional<std::size_t> offer);

/// The skills that the player could learn now.
Talents skills_to_learn(const Content& content, const Run& run);

Talents innate_skills(const Content& content, const Hero& hero);

/// Gives a run from before there were relics or skills about as many as it would have by now, since
/// its enemies have grown to match them.
void catch_up(const Content& content, Run& run);

/// Rolls rare gear for an `elite`.
void roll_spoils(const Content& content, Run& run, bool elite);

/// Offers its routes, or takes the only one.
void next_stage(const Content& content, Run& run);
void take_route(const Content& content, Run& run, std::size_t route);

/// Rolls new items for the stage's shop.
void stock_shop(const Content& content, Run& run);

/// Applies the chosen pastime, and goes on.
void spend_rest(const Content& content, Run& run, RestChoice pastime);

/// Heals by a percentage of maximum health, up to the maximum. With 0, it only clamps health.
void heal(const Tuning& tuning, Run& run, int percent);

void pocket(Run& run, int gold);

/// Changes a stat for the rest of the run.
void earn(Run& run, Stat stat, int amount);

} // namespace colosseum
