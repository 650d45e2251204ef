#include "harness/tactics.hpp"

#include <algorithm>

namespace harness {
namespace {

using namespace colosseum;

constexpr double cost_of_death = 4; // in multiples of full health
constexpr int certain_luck = 1000;

double chance_to_land(const Forecast& plan) {
    return plan.allowed ? plan.success * (100 - plan.dodge) / 1e4 : 0;
}

/// Weighs what may come of a round, in points of the player's health.
class Judge {
public:
    Judge(const Tuning& tuning, const Battle& battle) : tuning_(tuning) {
        const Stats& stats = battle.player().stats;
        usual_hit_ = stats[Stat::attack] * (0.8 + stats[Stat::luck] / 70.0);
        plain_blow_ = 0.42 * battle.enemy().stats[Stat::attack] * (1 - stats[Stat::dodge] / 100.0);
    }

    /// Each side's luck is set so high or so low that its roll is sure.
    [[nodiscard]] double cost_of(const Battle& battle, Move move) const {
        const Forecast plan = forecast(tuning_, battle, move);
        const double works = chance_to_land(plan);
        const double lands = draws_blow(battle, move) ? chance_to_land(threat(tuning_, battle)) : 1;
        double cost = 0;
        for (const int mine : {1, -1}) {
            for (const int its : {1, -1}) {
                const double weight =
                    (mine > 0 ? works : 1 - works) * (its > 0 ? lands : 1 - lands);
                if (weight > 0) {
                    cost += weight * outlook(played(battle, move, mine, its), battle);
                }
            }
        }
        return cost;
    }

private:
    [[nodiscard]] Battle played(Battle battle, Move move, int mine, int its) const {
        const auto before = battle.fighters;
        for (const auto& [side, luck] : {std::pair{Side::player, mine}, {Side::enemy, its}}) {
            battle.fighters[side].stats[Stat::luck] = luck * certain_luck;
            battle.fighters[side].stats[Stat::dodge] = 0;
            battle.fighters[side].afflictions = {};
        }
        play_round(tuning_, battle, move);
        for (const Side side : every<Side>) {
            battle.fighters[side].stats = before[side].stats;
        }
        return battle;
    }

    static double bleeding_of(const Fighter& fighter) {
        const Condition& wound = fighter.conditions[Status::bleed];
        return std::min(wound.turns, 2) * wound.damage;
    }

    [[nodiscard]] double outlook(Battle after, const Battle& before) const {
        const Fighter& player = after.player();
        const Fighter& enemy = after.enemy();
        if (player.health <= 0) {
            return cost_of_death * player.stats[Stat::health];
        }
        // The last points of favour are worth the least, since more would be lost.
        const double favor =
            0.3 * plain_blow_ * after.favor * (1 - 0.4 * after.favor / tuning_.most_favor);
        const double now = before.player().health - player.health - favor;
        if (enemy.health <= 0) {
            return now;
        }
        const double hit = usual_hit_ * (1 + player.fury / 100.0);
        const double left = enemy.health + 0.3 * enemy.armor - bleeding_of(enemy) -
                            hit * ((enemy.has(Status::vulnerable) ? 0.4 : 0) + after.focus / 60.0);
        const double lost =
            player.conditions[Status::stun].turns + 0.4 * player.conditions[Status::disarmed].turns;
        const double rounds = std::max(left / hit - 0.45, 0.08) + lost;
        const double blow = plain_blow_ * (1 + (enemy.fury + tuning_.fury * rounds / 2) / 100);
        const double rest = blow * rounds + bleeding_of(player);
        return now + rest + (left > hit ? 1 : 0.4) * (next_step(after, blow, hit) - blow);
    }

    /// What the pattern's next step will cost, if it is met as well as it can be. A round that is
    /// spent on defence costs one more `blow` later.
    [[nodiscard]] double next_step(Battle& after, double blow, double hit) const {
        Fighter& player = after.fighters[Side::player];
        player.armor = player.armor *
                       std::min(tuning_.armor_kept + after.rule(Perk::Does::keep_armor), 100) / 100;
        after.fighters[Side::enemy].fury += tuning_.fury;
        const Pattern::Step& step = after.steps()[after.step];
        double sum = 0;
        for (const auto [move, weight] : step) {
            const Forecast plan = threat(tuning_, after, move);
            if (move->trick == Trick::wind_up) {
                sum += 0.7 * blow - 0.1 * player.armor;
            } else if (!move->strikes() || !plan.allowed) {
                sum -= 0.1 * player.armor;
            } else {
                const auto harm = [&](int armor) {
                    const int wound = plan.amount - (move->pierces ? 0 : armor);
                    const double gain = blow * (plan.amount * tuning_.riposte / 100.0 / hit + 0.5);
                    return chance_to_land(plan) *
                           (wound <= 0 ? -gain : wound * (wound >= player.health ? 3 : 1));
                };
                double least = harm(player.armor);
                for (const Risk risk : every<Risk>) {
                    const Forecast guard = forecast(tuning_, after, {MoveType::defend, risk});
                    const double holds = chance_to_land(guard);
                    least = std::min(least, blow + holds * harm(player.armor + guard.amount) +
                                                (1 - holds) * harm(player.armor));
                }
                sum += least;
            }
        }
        return sum / static_cast<double>(step.size());
    }

    const Tuning& tuning_;
    double usual_hit_;
    double plain_blow_;
};

std::pair<double, Move> best_move(const Tuning& tuning, const Judge& judge, const Battle& battle) {
    constexpr int most_patient_round = 40; // after this the bot only attacks, so every fight ends
    std::pair<double, Move> best{1e18, {}};
    for (const MoveType deed : every<MoveType>) {
        for (const Risk risk : every<Risk>) {
            if (forecast(tuning, battle, {deed, risk}).allowed &&
                (deed == MoveType::attack || battle.round <= most_patient_round)) {
                if (const double cost = judge.cost_of(battle, {deed, risk}); cost < best.first) {
                    best = {cost, {deed, risk}};
                }
            }
        }
    }
    return best;
}

} // namespace

Move tutorial_move(const Tuning& tuning, const Battle& battle) {
    const Move finish{MoveType::attack, Risk::safe};
    if (forecast(tuning, battle, finish).damage() >= battle.enemy().health) {
        return finish;
    }
    const bool looks_like_a_blow = battle.intent->strikes() || battle.intent->trick == Trick::feint;
    for (const Risk risk : {Risk::safe, Risk::normal}) {
        const Forecast guard = forecast(tuning, battle, {MoveType::defend, risk});
        BattleState braced = battle;
        braced.fighters[Side::player].armor += guard.amount;
        const Forecast blow = threat(tuning, braced);
        if (looks_like_a_blow && guard.allowed && blow.allowed && blow.parried &&
            !battle.enemy().has(Status::vulnerable)) {
            return {MoveType::defend, risk};
        }
    }
    return {};
}

Step best_step(const Tuning& tuning, const Battle& battle) {
    Battle now = battle;
    now.is_watched = false;
    now.rng = support::Rng{0}; // It must not see the real rolls.
    const Judge judge{tuning, now};
    auto [least, move] = best_move(tuning, judge, now);
    Step best{move};
    for (std::size_t slot = 0; slot < most_skills; ++slot) {
        if (now.can_use_skill(slot)) {
            Battle with_skill = now;
            use_skill(tuning, with_skill, slot);
            const int healed = with_skill.player().health - now.player().health;
            const double cost =
                with_skill.is_over() ? -1e9 : best_move(tuning, judge, with_skill).first - healed;
            if (cost < least) {
                least = cost;
                best = {.move = {}, .skill = slot};
            }
        }
    }
    return best;
}

} // namespace harness
