#include "harness/gladiator.hpp"

#include "harness/tactics.hpp"
#include "rules/bargains.hpp"
#include "rules/inventory.hpp"
#include "rules/items.hpp"

#include <algorithm>
#include <utility>

namespace harness {
namespace {

using namespace colosseum;

/// A rough measure of the player's strength: damage dealt, times damage that can be survived.
double worth(const Tuning& tuning, const Run& run) {
    const Stats stats = stats_of(tuning, run);
    double afflicting = 1;
    for (const std::optional<Item>& item : run.worn.values) {
        const Afflictions all = item ? afflictions_of(*item) : Afflictions{};
        afflicting +=
            (all[Status::stun].chance * 1.1 + all[Status::disarmed].chance * 0.6 +
             all[Status::vulnerable].chance * 0.35 + all[Status::defense_forbidden].chance * 0.2 +
             all[Status::bleed].chance * all[Status::bleed].damage * 1.6 / stats[Stat::attack]) /
            100;
    }
    return stats[Stat::attack] * afflicting * (0.8 + stats[Stat::luck] * 0.017) *
           (stats[Stat::health] + 1.8 * stats[Stat::defense]) /
           (1 - std::min(stats[Stat::dodge], tuning.most_dodge) / 100.0);
}

/// How much the item would add to `worth`, as a fraction of its current value.
double gain_from(const Tuning& tuning, Run& run, const Item& item) {
    if (item.slot() == Slot::consumable) {
        return std::ssize(run.bag) < tuning.bag_size ? 0.02 + item.kind->heals / 600.0 : 0;
    }
    const double before = worth(tuning, run);
    const std::optional<Item> worn = std::exchange(run.worn[item.slot()], item);
    const double after = worth(tuning, run);
    run.worn[item.slot()] = worn;
    return after / before - 1;
}

/// The index of the most useful offer that costs no more than `gold`, if any is useful.
std::optional<std::size_t> best_offer(const Tuning& tuning, Run& run, int gold) {
    std::optional<std::size_t> best;
    double most = 0.01;
    for (std::size_t i = 0; i < run.offers.size(); ++i) {
        if (const double gain = gain_from(tuning, run, run.offers[i]);
            gain > most && price_of(tuning, run.offers[i]) <= gold) {
            most = gain;
            best = i;
        }
    }
    return best;
}

/// Uses a consumable: heals at low health, and answers a risky attack with another item if the
/// enemy is an elite or the fight is going badly.
void reach_into_bag(const Tuning& tuning, Run& run, Battle& battle) {
    const Fighter& player = battle.player();
    const Forecast blow = threat(tuning, battle);
    const bool in_peril =
        player.health * 3 < player.stats[Stat::health] || player.health <= blow.damage();
    const bool pressed = blow.allowed && battle.intent->strikes() &&
                         battle.intent->move.risk == Risk::risky &&
                         (run.enemy->elite || player.health * 2 < player.stats[Stat::health]);
    const auto found = std::ranges::find_if(run.bag, [&](const Item& item) {
        return item.slot() == Slot::consumable && (item.kind->heals > 0 ? in_peril : pressed);
    });
    if (found != run.bag.end()) {
        use_consumable(tuning, battle, *take_from_bag(run, found - run.bag.begin()).kind);
    }
}

Step choose_step(const Tuning& tuning, const Battle& battle, const Policy& policy) {
    if (policy.style == Policy::Style::one_button) {
        return {forecast(tuning, battle, policy.button).allowed ? policy.button : Move{}};
    }
    return policy.style == Policy::Style::tutorial ? Step{tutorial_move(tuning, battle)}
                                                   : best_step(tuning, battle);
}

bool fight(const Content& content, Run& run, const Policy& policy, Record& record) {
    constexpr int longest_fight = 500; // One who only defends may neither win nor fall.
    const Tuning& tuning = content.tuning;
    Battle battle = start_battle(tuning, run);
    battle.is_watched = false;
    ++record.fights[run.enemy].runs;
    while (!battle.is_over()) {
        if (battle.round > longest_fight) {
            return false;
        }
        reach_into_bag(tuning, run, battle);
        if (battle.is_over()) {
            break;
        }
        const Step step = choose_step(tuning, battle, policy);
        if (step.skill) {
            ++record.skills_used;
            use_skill(tuning, battle, *step.skill);
            continue;
        }
        if (!battle.player().has(Status::stun)) {
            ++record.turns;
            ++record.moves[step.move.deed][step.move.risk];
        }
        play_round(tuning, battle, step.move);
        if (!battle.is_over()) {
            begin_round(tuning, battle);
        }
    }
    if (battle.player().health > 0) {
        ++record.fights[run.enemy].wins;
        win_battle(content, run, battle);
    }
    return battle.player().health > 0;
}

void shop(const Content& content, Run& run) {
    const Tuning& tuning = content.tuning;
    for (bool rerolled = false;; rerolled = true) {
        for (std::size_t i = run.bag.size(); i-- > 0;) {
            if (run.bag[i].slot() != Slot::consumable) {
                sell(tuning, run, i);
            }
        }
        while (const auto offer = best_offer(tuning, run, run.gold)) {
            buy(tuning, run, *offer);
        }
        if (rerolled || run.gold < 6 * reroll_price(tuning, run)) {
            return next_stage(content, run);
        }
        reroll(content, run);
    }
}

double share_of_health(const Tuning& tuning, const Run& run) {
    return 1.0 * run.health / stats_of(tuning, run)[Stat::health];
}

std::size_t best_route(const Tuning& tuning, const Run& run) {
    const double health = share_of_health(tuning, run);
    const int tier = tier_of_stage(tuning, run.stage);
    const auto appeal = [&](const Route& route) {
        switch (route.kind) {
        case StageKind::rest:
            return 2.1 - 1.5 * health;
        case StageKind::shop:
            return run.gold / (70.0 * tier);
        case StageKind::challenge:
            return 1.4 * health;
        case StageKind::event:
            return 0.85;
        default:
            return 0.5 + 0.5 * health;
        }
    };
    return std::ranges::max_element(run.routes, {}, appeal) - run.routes.begin();
}

void bargain(const Content& content, Run& run) {
    const double health = share_of_health(content.tuning, run);
    const auto value_of = [&](const Goods& goods, double life) {
        const Stats& stats = goods.stats;
        return goods.gold * 0.5 + life * (1.8 - 1.3 * health) + goods.favor * 2 +
               stats[Stat::health] * 2 + stats[Stat::attack] * 14 + stats[Stat::defense] * 8 +
               (stats[Stat::luck] + stats[Stat::dodge]) * 5 +
               (goods.relics > 0 ? 35 + 5 * goods.relics : 0) + (goods.skill ? 30 : 0) +
               (goods.gear ? 35 : 0) + (goods.item != nullptr ? 15 : 0);
    };
    const Bargain* best = nullptr;
    double most = 0;
    for (const Bargain& each : run.encounters.back()->bargains) {
        const double value =
            value_of(each.gain, std::min(1.0 * each.gain.life, 100 - 100 * health)) *
                chance_of(content.tuning, run, each) / 100 -
            value_of(each.price, each.price.life);
        if (value > most && !obstacle_to(content, run, each)) {
            most = value;
            best = &each;
        }
    }
    if (best != nullptr) {
        strike_bargain(content, run, *best);
    } else {
        next_stage(content, run);
    }
}

std::size_t best_talent(const Run& run, const Policy& policy) {
    return std::ranges::max_element(run.talents, {},
                                    [&](const Talent* talent) {
                                        const auto found = policy.ratings.find(talent);
                                        return found != policy.ratings.end() ? found->second : 0;
                                    }) -
           run.talents.begin();
}

} // namespace

bool play_phase(const Content& content, Run& run, const Policy& policy, Record& record) {
    const Tuning& tuning = content.tuning;
    switch (run.phase) {
    case Phase::battle:
        return fight(content, run, policy, record);
    case Phase::route:
        take_route(content, run, best_route(tuning, run));
        break;
    case Phase::talent:
        take_talent(content, run, best_talent(run, policy));
        break;
    case Phase::event:
        bargain(content, run);
        break;
    case Phase::spoils:
        if (const auto offer = best_offer(tuning, run, largest_number);
            !offer || take_spoil(content, run, *offer, true)) {
            next_stage(content, run);
        }
        break;
    case Phase::shop:
        shop(content, run);
        break;
    case Phase::rest:
        spend_rest(content, run,
                   share_of_health(tuning, run) < 0.6
                       ? RestChoice::sleep
                       : (run.stage % 2 == 0 ? RestChoice::spar : RestChoice::drill));
        break;
    case Phase::triumph:
        go_on(content, run);
        break;
    }
    return true;
}

Record play_runs(const Content& content, const Policy& policy, int runs, int ascension,
                 int first_seed) {
    Record record;
    for (int seed = first_seed; seed < first_seed + runs; ++seed) {
        Run run = start_run(content, content.heroes[seed % content.heroes.size()], ascension, seed);
        while (run.phase != Phase::triumph && play_phase(content, run, policy, record)) {
        }
        const auto count = [&](Record::Count& tally) {
            ++tally.runs;
            tally.wins += run.phase == Phase::triumph ? 1 : 0;
        };
        count(record.all);
        count(record.by_hero[run.hero]);
        for (const Talents* held : {&run.relics, &run.skills}) {
            for (const Talent* talent : *held) {
                count(record.by_talent[talent]);
            }
        }
        record.stages.push_back(run.stage);
    }
    std::ranges::sort(record.stages);
    return record;
}

void go_to_stage(const Content& content, Run& run, int stage) {
    run.stage = stage - 1;
    next_stage(content, run);
    if (run.phase == Phase::route) {
        take_route(
            content, run,
            std::ranges::find(run.routes, kind_of_stage(content.tuning, stage), &Route::kind) -
                run.routes.begin());
    }
}

} // namespace harness
