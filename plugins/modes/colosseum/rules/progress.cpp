// The part of run.hpp that leads from a won fight, through its rewards, to the next stage.

#include "rules/items.hpp"
#include "rules/routes.hpp"
#include "rules/run.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace colosseum {
namespace {

/// Up to `count` of them, in a random order.
Talents some_of(Talents all, int count, support::Rng& rng) {
    Talents picked;
    while (std::ssize(picked) < count && !all.empty()) {
        const auto place = all.begin() + rng.below(static_cast<std::uint32_t>(all.size()));
        picked.push_back(*place);
        all.erase(place);
    }
    return picked;
}

Talents relics_to_find(const Content& content, const Run& run) {
    Talents relics;
    for (const Talent& relic : content.relics) {
        if (std::ranges::count(run.relics, &relic) == 0) {
            relics.push_back(&relic);
        }
    }
    return relics;
}

} // namespace

void win_battle(const Content& content, Run& run, const Battle& battle) {
    const Tuning& tuning = content.tuning;
    const bool elite = run.kind == StageKind::elite;
    run.rng = battle.rng;
    run.favor = battle.favor;
    run.fight.reset();
    run.health = battle.player().health;
    if (elite) {
        earn(run, Stat::health, tuning.elite_health);
    }
    heal(tuning, run, elite ? 100 : tuning.recovery);
    pocket(run, purse_of(tuning, run.stage));
    ++run.fights_won;
    start_drawing(run, Draw::spoils);
    roll_spoils(content, run, elite);
    run.relics_due = elite ? tuning.elite_relics
                           : (run.kind == StageKind::challenge ? tuning.challenge_relics : 0);
    run.is_skill_due = elite;
    if (run.stage == tuning.last_stage) {
        run.phase = Phase::triumph;
    } else {
        go_on(content, run);
    }
}

void roll_spoils(const Content& content, Run& run, bool elite) {
    // An elite that ends a tier drops loot of the next tier.
    const int tier =
        tier_of_stage(content.tuning, run.stage + (run.kind == StageKind::elite ? 1 : 0));
    run.offers = roll_loot(content, run.rng, {content.tuning.spoils, tier, elite, run.worn});
}

void go_on(const Content& content, Run& run) {
    run.talents.clear();
    if (const int count = std::exchange(run.relics_due, 0); count > 0) {
        start_drawing(run, Draw::relics);
        run.talents = some_of(relics_to_find(content, run), count, run.rng);
    }
    if (run.talents.empty() && std::exchange(run.is_skill_due, false)) {
        start_drawing(run, Draw::skills);
        run.talents = some_of(skills_to_learn(content, run), most_cards, run.rng);
    }
    if (run.talents.empty() && run.offers.empty()) {
        next_stage(content, run);
    } else {
        run.phase = run.talents.empty() ? Phase::spoils : Phase::talent;
    }
}

void take_talent(const Content& content, Run& run, std::optional<std::size_t> offer) {
    if (offer) {
        const Talent* talent = run.talents.at(*offer);
        (talent->is_skill() ? run.skills : run.relics).push_back(talent);
    }
    go_on(content, run);
}

Talents skills_to_learn(const Content& content, const Run& run) {
    Talents skills;
    for (const Talent& skill : content.skills) {
        if (run.skills.size() < most_skills && (skill.hero.empty() || skill.hero == run.hero->id) &&
            std::ranges::count(run.skills, &skill) == 0) {
            skills.push_back(&skill);
        }
    }
    return skills;
}

Talents innate_skills(const Content& content, const Hero& hero) {
    Talents skills;
    for (const Talent& skill : content.skills) {
        if (skill.is_innate && (skill.hero.empty() || skill.hero == hero.id) &&
            skills.size() < most_skills) {
            skills.push_back(&skill);
        }
    }
    return skills;
}

void catch_up(const Content& content, Run& run) {
    constexpr int stages_a_relic = 5;
    support::Rng rng = run.rng; // A copy, so that the run's own rolls stay as they were.
    run.skills = innate_skills(content, *run.hero);
    const int elites = std::min((run.stage - 1) / content.tuning.elite_every,
                                most_skills - static_cast<int>(run.skills.size()));
    std::ranges::copy(some_of(skills_to_learn(content, run), elites, rng),
                      std::back_inserter(run.skills));
    run.relics = some_of(relics_to_find(content, run), run.stage / stages_a_relic, rng);
}

void next_stage(const Content& content, Run& run) {
    run.stage = std::min(run.stage + 1, largest_number);
    run.offers.clear();
    run.rerolls = 0;
    start_drawing(run, Draw::routes);
    run.routes = draw_routes(content, run);
    run.phase = Phase::route;
    if (run.routes.size() == 1) {
        take_route(content, run, 0);
    }
}

void take_route(const Content& content, Run& run, std::size_t route) {
    const Route taken = run.routes.at(route);
    run.routes.clear();
    run.kind = taken.kind;
    start_drawing(run, Draw::stage);
    if (taken.enemy != nullptr) {
        run.phase = Phase::battle;
        run.enemy = taken.enemy;
    } else if (taken.encounter != nullptr) {
        run.phase = Phase::event;
        std::erase(run.encounters, taken.encounter);
        run.encounters.push_back(taken.encounter);
    } else if (taken.kind == StageKind::shop) {
        run.phase = Phase::shop;
        stock_shop(content, run);
    } else {
        run.phase = Phase::rest;
    }
}

void stock_shop(const Content& content, Run& run) {
    const int tier = tier_of_stage(content.tuning, run.stage);
    run.offers = roll_loot(content, run.rng, {content.tuning.wares, tier, false, run.worn});
}

void spend_rest(const Content& content, Run& run, RestChoice pastime) {
    const Tuning& tuning = content.tuning;
    if (pastime == RestChoice::sleep) {
        heal(tuning, run, tuning.sleep);
    } else if (pastime == RestChoice::spar) {
        earn(run, Stat::attack, tuning.training_attack);
    } else if (pastime == RestChoice::drill) {
        earn(run, Stat::defense, tuning.training_defense);
    }
    run.is_skill_due = pastime == RestChoice::study;
    go_on(content, run);
}

} // namespace colosseum
