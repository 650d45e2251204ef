#include "rules/run.hpp"

#include "rules/items.hpp"

#include <algorithm>

namespace colosseum {
namespace {

std::vector<Modifier> imposed_on(Side side, const Tuning& tuning, int ascension) {
    std::vector<Modifier> modifiers;
    for (const Ascension& level : std::span{tuning.ascensions}.first(ascension)) {
        if (level.side == side) {
            modifiers.push_back(level.modifier);
        }
    }
    return modifiers;
}

Stats enemy_stats(const Tuning& tuning, const Run& run) {
    const int into_tier = run.stage - 1 - (run.enemy->tier - 1) * tuning.stages_a_tier;
    const int growth = std::max(into_tier, 0) * tuning.growth +
                       std::max(run.stage - tuning.last_stage, 0) * tuning.endless_growth;
    Stats grown = run.enemy->stats;
    for (const Stat stat : {Stat::health, Stat::attack, Stat::defense}) {
        grown[stat] = percent_of(grown[stat], 100 + growth);
    }
    std::vector<Modifier> modifiers = imposed_on(Side::enemy, tuning, run.ascension);
    if (run.kind == StageKind::challenge) {
        modifiers.insert(modifiers.end(), {{Stat::health, 0, tuning.challenge},
                                           {Stat::attack, 0, tuning.challenge}});
    }
    return modified(grown, modifiers);
}

Afflictions worn_afflictions(const Run& run) {
    Afflictions all;
    for (const std::optional<Item>& item : run.worn.values) {
        merge(all, item ? afflictions_of(*item) : Afflictions{});
    }
    return all;
}

void equip(Fighter& fighter, const Stats& stats, const Afflictions& afflictions) {
    fighter.stats = stats;
    fighter.afflictions = afflictions;
    fighter.health = std::min(fighter.health, stats[Stat::health]);
}

/// A new fight's state. `equip` later clamps the enemy's health to its maximum.
BattleState opening_of(const Run& run) {
    BattleState standing;
    standing.fighters[Side::player].health = run.health;
    standing.fighters[Side::enemy].health = largest_number;
    standing.favor = run.favor;
    return standing;
}

} // namespace

StageKind kind_of_stage(const Tuning& tuning, int stage) {
    if (stage % tuning.elite_every == 0) {
        return StageKind::elite;
    }
    if (stage % tuning.shop_every == 0) {
        return StageKind::shop;
    }
    return stage % tuning.rest_every == 0 ? StageKind::rest : StageKind::fight;
}

int tier_of_stage(const Tuning& tuning, int stage) {
    return std::min((stage - 1) / tuning.stages_a_tier + 1, tier_count);
}

Stats modified(Stats stats, std::span<const Modifier> modifiers) {
    Stats percents;
    for (const Modifier& modifier : modifiers) {
        stats[modifier.stat] =
            std::clamp(stats[modifier.stat] + modifier.flat, -largest_number, largest_number);
        percents[modifier.stat] += modifier.percent;
    }
    for (const Stat stat : every<Stat>) {
        const int least = is_chance(stat) ? 0 : 1;
        stats[stat] = std::max(
            percent_of(std::max(stats[stat], 0), std::max(100 + percents[stat], 0)), least);
    }
    return stats;
}

Stats stats_of(const Tuning& tuning, const Run& run) {
    Stats stats = run.hero->stats;
    for (const std::optional<Item>& item : run.worn.values) {
        const Stats more = item ? stats_of(*item) : Stats{};
        for (const Stat stat : every<Stat>) {
            stats[stat] += more[stat];
        }
    }
    std::vector<Modifier> modifiers = imposed_on(Side::player, tuning, run.ascension);
    modifiers.insert(modifiers.end(), run.modifiers.begin(), run.modifiers.end());
    return modified(stats, modifiers);
}

int purse_of(const Tuning& tuning, int stage) {
    const bool elite = kind_of_stage(tuning, stage) == StageKind::elite;
    return percent_of(tuning.purse + tuning.purse_a_stage * stage,
                      elite ? tuning.elite_purse : 100);
}

void start_drawing(Run& run, Draw purpose) {
    constexpr std::uint64_t streams_a_stage = 8;
    if (run.seed) {
        const std::uint64_t stream =
            run.stage * streams_a_stage + static_cast<std::uint64_t>(purpose);
        run.rng = support::Rng{support::Rng{support::Rng{*run.seed}.bits() + stream}.bits()};
    }
}

Run start_run(const Content& content, const Hero& hero, int ascension, std::uint64_t seed) {
    Run run;
    run.hero = &hero;
    run.ascension = ascension;
    run.gold = hero.gold;
    run.seed = seed;
    run.favor = std::min(content.tuning.starting_favor, content.tuning.most_favor);
    run.skills = innate_skills(content, hero);
    for (const ItemKind* kind : hero.items) {
        if (kind->slot == Slot::consumable || run.worn[kind->slot]) {
            run.bag.push_back({kind});
        } else {
            run.worn[kind->slot] = {kind};
        }
    }
    heal(content.tuning, run, 100);
    next_stage(content, run);
    return run;
}

Battle start_battle(const Tuning& tuning, const Run& run) {
    Battle battle{run.fight.value_or(opening_of(run)), run.rng};
    battle.build = std::make_shared<Build>(run.skills, run.relics);
    battle.pattern = &run.enemy->pattern;
    battle.phase = std::min(battle.phase, static_cast<int>(battle.pattern->phases.size()) - 1);
    battle.step %= static_cast<int>(battle.steps().size());
    equip(battle.fighters[Side::player], stats_of(tuning, run), worn_afflictions(run));
    equip(battle.fighters[Side::enemy], enemy_stats(tuning, run), run.enemy->afflictions);

    if (battle.is_between_rounds()) {
        begin_round(tuning, battle);
    }
    return battle;
}

Events take_step(const Tuning& tuning, Run& run, Battle& battle, const Step& step) {
    Events events;
    if (step.item != nullptr) {
        events = use_consumable(tuning, battle, *step.item);
    } else if (step.skill) {
        events = use_skill(tuning, battle, *step.skill);
    } else {
        events = play_round(tuning, battle, step.move);
    }
    run.fight = battle;
    run.rng = battle.rng;
    return events;
}

void heal(const Tuning& tuning, Run& run, int percent) {
    const int full = stats_of(tuning, run)[Stat::health];
    run.health = std::min(run.health + percent_of(full, percent), full);
}

void pocket(Run& run, int gold) {
    run.gold = std::min(run.gold + gold, largest_number);
}

void earn(Run& run, Stat stat, int amount) {
    run.modifiers.push_back({stat, amount});
}

} // namespace colosseum
