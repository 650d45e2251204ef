#include "rules/battle_state.hpp"

#include <algorithm>
#include <utility>

namespace colosseum {
namespace {

using Does = Perk::Does;
using Bonuses = EnumArray<Does, int>;

Bonuses bonuses_for(const BattleState& state, Move move) {
    const auto when = move.deed == MoveType::attack ? Perk::When::attack : Perk::When::defend;
    Bonuses bonuses;
    for (const Build::Entry& entry : state.build->perks) {
        if (entry.perk.when == when && state.applies(entry, move.risk)) {
            bonuses[entry.perk.does] += entry.perk.amount;
        }
    }
    return bonuses;
}

/// What both sides' moves have in common. `extra` is added to the stat.
Forecast plan_of(const Tuning& tuning, const Fighter& actor, const Fighter& target, MoveType deed,
                 Odds odds, int extra = 0) {
    Forecast plan{.allowed = !actor.has(Status::stun),
                  .success = std::clamp(odds.success + actor.stats[Stat::luck], 0, 100)};
    if (deed == MoveType::defend) {
        plan.allowed = plan.allowed && !actor.has(Status::defense_forbidden);
        plan.amount = std::max(percent_of(actor.stats[Stat::defense], odds.effect), 1);
        return plan;
    }
    const int attack = percent_of(percent_of(actor.stats[Stat::attack] + extra, 100 + actor.fury),
                                  actor.has(Status::disarmed) ? tuning.disarmed_attack : 100);
    plan.amount =
        std::max(percent_of(percent_of(attack, odds.effect),
                            target.has(Status::vulnerable) ? tuning.vulnerable_damage : 100),
                 1);
    plan.absorbed = std::min(plan.amount, target.armor);
    plan.dodge =
        target.has(Status::stun) ? 0 : std::clamp(target.stats[Stat::dodge], 0, tuning.most_dodge);
    return plan;
}

} // namespace

Build::Build(Talents its_skills, const Talents& relics) : skills(std::move(its_skills)) {
    const auto add = [this](const Talent* talent, unsigned skill_bit) {
        for (const Perk& perk : talent->perks) {
            perks.push_back({perk, talent, skill_bit});
        }
    };
    for (std::size_t slot = 0; slot < skills.size(); ++slot) {
        add(skills[slot], 1U << slot);
    }
    for (const Talent* relic : relics) {
        add(relic, 0);
    }
}

bool BattleState::applies(const Build::Entry& entry, std::optional<Risk> risk) const {
    if ((entry.skill_bit & ~skills_used) != 0 || (entry.perk.risk && entry.perk.risk != risk)) {
        return false;
    }
    switch (entry.perk.given) {
    case Perk::Given::foe_bleeds:
        return enemy().has(Status::bleed);
    case Perk::Given::foe_vulnerable:
        return enemy().has(Status::vulnerable);
    case Perk::Given::hurt:
        return 2 * player().health <= player().stats[Stat::health];
    default:
        return true;
    }
}

int BattleState::rule(Does does) const {
    int sum = 0;
    for (const Build::Entry& entry : build->perks) {
        sum += entry.perk.does == does && applies(entry, {}) ? entry.perk.amount : 0;
    }
    return sum;
}

bool BattleState::can_use_skill(std::size_t slot) const {
    return slot < build->skills.size() && build->skills[slot]->cost <= favor &&
           (skills_used >> slot & 1U) == 0 && !player().has(Status::stun);
}

Forecast forecast(const Tuning& tuning, const BattleState& state, Move move) {
    const Bonuses bonus = bonuses_for(state, move);
    const Odds& usual = tuning.odds[move.deed][move.risk];
    const int power =
        100 + bonus[Does::power] + percent_of(state.favor, 100 * bonus[Does::power_from_favor]);
    Forecast plan =
        plan_of(tuning, state.player(), state.enemy(), move.deed,
                {usual.success + bonus[Does::odds] + state.focus, percent_of(usual.effect, power)},
                percent_of(state.player().armor, bonus[Does::power_from_armor]));
    if (bonus[Does::second_try] > 0) {
        plan.success += percent_of(100 - plan.success, plan.success);
    }
    if (bonus[Does::pierce] > 0) {
        plan.absorbed = plan.dodge = 0;
    }
    const int left = state.enemy().health - plan.damage();
    if (move.deed == MoveType::attack && plan.damage() > 0 && left > 0 &&
        left <= percent_of(state.enemy().stats[Stat::health], bonus[Does::execute])) {
        plan.amount += left;
    }
    return plan;
}

Forecast threat(const Tuning& tuning, const BattleState& state, const EnemyMove* move) {
    if (move == nullptr) {
        return {.allowed = false};
    }
    const Odds& usual = tuning.odds[move->move.deed][move->move.risk];
    Forecast plan =
        plan_of(tuning, state.enemy(), state.player(), move->move.deed,
                {move->success.value_or(usual.success), move->effect.value_or(usual.effect)});
    if (!move->guards()) {
        plan.absorbed = move->pierces ? 0 : plan.absorbed;
        plan.dodge = std::min(plan.dodge + state.rule(Does::evade), 100);
        plan.parried = plan.absorbed > 0 &&
                       plan.absorbed >= percent_of(plan.amount, 100 - state.rule(Does::easy_parry));
    }
    return plan;
}

bool draws_blow(const BattleState& state, Move move) {
    if (state.intent == nullptr || state.intent->trick != Trick::counter) {
        return state.intent != nullptr && state.intent->strikes();
    }
    return move.deed == MoveType::attack && move.risk != Risk::safe &&
           !state.player().has(Status::stun) && state.rule(Does::no_counter) == 0;
}

} // namespace colosseum
