#include "harness/gladiator.hpp"

#include "rules/inventory.hpp"
#include "rules/items.hpp"

#include <algorithm>
#include <utility>

namespace harness {
namespace {

using namespace colosseum;

constexpr double cost_of_death = 4; // in multiples of maximum health

double lands(const Forecast& plan) {
    return plan.allowed ? plan.success * (100 - plan.dodge) / 1e4 : 0;
}

/// A heuristic that scores moves, from the known state of this round and estimates for later ones.
class MoveEvaluator {
public:
    MoveEvaluator(const Tuning& tuning, const Battle& battle)
        : battle_(battle), blow_(threat(tuning, battle)) {
        blow_.allowed = blow_.allowed && battle.intent.value_or(Move{}).deed == MoveType::attack;
        const Fighter& player = battle.player();
        usual_hit_ = player.stats[Stat::attack] * (0.7 + player.stats[Stat::luck] / 70.0);
        const double fury_at_the_end =
            battle.enemy().fury + tuning.fury * battle.enemy().health / usual_hit_;
        usual_blow_ = 0.6 * battle.enemy().stats[Stat::attack] * (1 + fury_at_the_end / 100) *
                      (1 - player.stats[Stat::dodge] / 100.0);
    }

    /// The expected loss of health in the rest of the fight, given this result of the player's
    /// move.
    [[nodiscard]] double cost(int damage_dealt, int armor_gained) const {
        const Fighter& player = battle_.player();
        const int left =
            battle_.enemy().health - damage_dealt -
            (battle_.enemy().has(Status::bleed) ? battle_.enemy().conditions[Status::bleed].damage
                                                : 0);
        if (left <= 0) {
            return 0;
        }
        const int armor = player.armor + armor_gained;
        const int wound = std::max(blow_.amount - armor, 0);
        const double if_hit = wound >= player.health ? cost_of_death * player.stats[Stat::health]
                              : wound > 0 ? wound
                                          : -0.4 * usual_blow_ - kept(armor - blow_.amount);
        const double later = usual_blow_ * std::max(left / usual_hit_ - 0.45, 0.08);
        return later + lands(blow_) * if_hit - (1 - lands(blow_)) * kept(armor);
    }

private:
    [[nodiscard]] double kept(int armor) const { return std::min(armor * 0.25, usual_blow_ * 0.5); }

    const Battle& battle_;
    Forecast blow_;
    double usual_blow_;
    double usual_hit_;
};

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
    const bool pressed = blow.allowed && battle.intent == Move{MoveType::attack, Risk::risky} &&
                         (run.enemy->elite || player.health * 2 < player.stats[Stat::health]);
    const auto found = std::ranges::find_if(run.bag, [&](const Item& item) {
        return item.slot() == Slot::consumable && (item.kind->heals > 0 ? in_peril : pressed);
    });
    if (found != run.bag.end()) {
        use_consumable(battle, *take_from_bag(run, found - run.bag.begin()).kind);
    }
}

bool fight(const Content& content, Run& run, Policy policy) {
    const Tuning& tuning = content.tuning;
    Battle battle = start_battle(tuning, run);
    while (!battle.is_over()) {
        reach_into_bag(tuning, run, battle);
        if (!battle.is_over()) {
            play_round(tuning, battle, choose_move(tuning, battle, policy));
            begin_round(tuning, battle);
        }
    }
    if (battle.player().health > 0) {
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

} // namespace

Move choose_move(const Tuning& tuning, const Battle& battle, Policy policy) {
    constexpr int most_patient_round = 40; // after this the bot only attacks, so every fight ends
    const MoveEvaluator prospect{tuning, battle};
    Move best{MoveType::attack, policy.only_risk.value_or(Risk::normal)};
    double least = 1e18;
    for (const MoveType deed : every<MoveType>) {
        for (const Risk risk : every<Risk>) {
            const Forecast plan = forecast(tuning, battle.player(), battle.enemy(), {deed, risk});
            if (!plan.allowed || risk != policy.only_risk.value_or(risk) ||
                (deed == MoveType::defend && battle.round > most_patient_round)) {
                continue;
            }
            const double if_done = deed == MoveType::attack ? prospect.cost(plan.damage(), 0)
                                                            : prospect.cost(0, plan.amount);
            if (const double cost = lands(plan) * if_done + (1 - lands(plan)) * prospect.cost(0, 0);
                cost < least) {
                least = cost;
                best = {deed, risk};
            }
        }
    }
    return best;
}

bool play_phase(const Content& content, Run& run, Policy policy) {
    const Tuning& tuning = content.tuning;
    switch (run.phase) {
    case Phase::battle:
        return fight(content, run, policy);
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
                   run.health * 10 < stats_of(tuning, run)[Stat::health] * 6 ? RestChoice::sleep
                                                                             : RestChoice::spar);
        break;
    case Phase::triumph:
        fight_on(run);
        break;
    }
    return true;
}

double win_rate(const Content& content, Policy policy, int runs, int ascension, const Hero* hero) {
    int wins = 0;
    for (int seed = 1; seed <= runs; ++seed) {
        Run run = start_run(content,
                            hero != nullptr ? *hero : content.heroes[seed % content.heroes.size()],
                            ascension, seed);
        while (run.phase != Phase::triumph && play_phase(content, run, policy)) {
        }
        wins += run.phase == Phase::triumph ? 1 : 0;
    }
    return static_cast<double>(wins) / runs;
}

} // namespace harness
