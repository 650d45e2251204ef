#include "rules/run.hpp"

#include "rules/items.hpp"
#include "rules/random.hpp"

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

void earn(Run& run, Stat stat, int amount) {
    run.modifiers.push_back({stat, amount});
}

Stats enemy_stats(const Tuning& tuning, const Run& run) {
    const int into_tier = run.stage - 1 - (run.enemy->tier - 1) * tuning.stages_a_tier;
    const int growth = std::max(into_tier, 0) * tuning.growth +
                       std::max(run.stage - tuning.last_stage, 0) * tuning.endless_growth;
    Stats grown = run.enemy->stats;
    for (const Stat stat : {Stat::health, Stat::attack, Stat::defense}) {
        grown[stat] = percent_of(grown[stat], 100 + growth);
    }
    return modified(grown, imposed_on(Side::enemy, tuning, run.ascension));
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
    return standing;
}

/// Picks a random enemy, avoiding the previous one if there is a choice.
const Enemy* draw_enemy(const Content& content, Run& run, bool elite) {
    const int tier = tier_of_stage(content.tuning, run.stage);
    const Enemy* fresh = weighted_pick(run.rng, content.enemies, [&](const Enemy& enemy) {
        return int{enemy.tier == tier && enemy.elite == elite && &enemy != run.enemy};
    });
    return fresh != nullptr ? fresh : run.enemy;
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

Run start_run(const Content& content, const Hero& hero, int ascension, std::uint64_t seed) {
    Run run;
    run.hero = &hero;
    run.ascension = ascension;
    run.gold = hero.gold;
    run.rng = support::Rng{seed};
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
    Battle battle{run.fight.value_or(opening_of(run)), run.enemy->habits, run.rng};
    equip(battle.fighters[Side::player], stats_of(tuning, run), worn_afflictions(run));
    equip(battle.fighters[Side::enemy], enemy_stats(tuning, run), run.enemy->afflictions);
    if (run.stage == 1 && !run.fight) { // Tutorial: round 1 teaches attacking, so no enemy armour.
        battle.habits[MoveType::defend] = {};
    }
    if (battle.is_between_rounds()) {
        begin_round(tuning, battle);
    }
    battle.habits = run.enemy->habits;
    return battle;
}

Events take_step(const Tuning& tuning, Run& run, Battle& battle, const Step& step) {
    Events events = step.item != nullptr ? use_consumable(battle, *step.item)
                                         : play_round(tuning, battle, step.move);
    run.fight = battle;
    run.rng = battle.rng;
    return events;
}

void win_battle(const Content& content, Run& run, const Battle& battle) {
    const Tuning& tuning = content.tuning;
    const bool elite = kind_of_stage(tuning, run.stage) == StageKind::elite;
    run.rng = battle.rng;
    run.fight.reset();
    run.health = battle.player().health;
    if (elite) {
        earn(run, Stat::health, tuning.elite_health);
    }
    heal(tuning, run, elite ? 100 : tuning.recovery);
    pocket(run, purse_of(tuning, run.stage));
    ++run.fights_won;
    // An elite that ends a tier drops loot of the next tier.
    const int tier = tier_of_stage(tuning, elite ? run.stage + 1 : run.stage);
    run.offers = roll_loot(content, run.rng, tuning.spoils, tier, elite);
    run.phase = run.stage == tuning.last_stage ? Phase::triumph : Phase::spoils;
}

void fight_on(Run& run) {
    run.phase = Phase::spoils;
}

void next_stage(const Content& content, Run& run) {
    const StageKind kind = kind_of_stage(content.tuning, ++run.stage);
    run.offers.clear();
    run.rerolls = 0;
    if (kind == StageKind::shop) {
        run.phase = Phase::shop;
        stock_shop(content, run);
    } else if (kind == StageKind::rest) {
        run.phase = Phase::rest;
    } else {
        run.phase = Phase::battle;
        run.enemy = draw_enemy(content, run, kind == StageKind::elite);
    }
}

void stock_shop(const Content& content, Run& run) {
    const int tier = tier_of_stage(content.tuning, run.stage);
    run.offers = roll_loot(content, run.rng, content.tuning.wares, tier, false);
}

void spend_rest(const Content& content, Run& run, RestChoice pastime) {
    const Tuning& tuning = content.tuning;
    if (pastime == RestChoice::sleep) {
        heal(tuning, run, tuning.sleep);
    } else if (pastime == RestChoice::spar) {
        earn(run, Stat::attack, tuning.training_attack);
    } else {
        earn(run, Stat::defense, tuning.training_defense);
    }
    next_stage(content, run);
}

void heal(const Tuning& tuning, Run& run, int percent) {
    const int full = stats_of(tuning, run)[Stat::health];
    run.health = std::min(run.health + percent_of(full, percent), full);
}

void pocket(Run& run, int gold) {
    run.gold = std::min(run.gold + gold, largest_number);
}

} // namespace colosseum
