#include "rules/battle.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

using Kind = Event::Kind;

/// Applies actions to a battle, and records the resulting events.
class TurnResolver {
public:
    explicit TurnResolver(Battle& battle) : battle_(battle) {}

    Events finish() {
        for (const Side side : every<Side>) {
            if (fighter(side).health <= 0) {
                battle_.intent.reset();
                tell(Kind::fell, side);
            }
        }
        return std::move(events_);
    }

    void take_turn(const Tuning& tuning, Side side, Move move) {
        const Forecast plan = forecast(tuning, fighter(side), fighter(other(side)), move);
        count_down(side);
        if (side == Side::enemy) {
            battle_.intent.reset();
        }
        if (!plan.allowed) {
            tell(Kind::lost_turn, side);
        } else if (move.deed == MoveType::attack) {
            attack(side, move.risk, plan);
        } else if (side == Side::player) { // The enemy's defence is resolved in begin_round.
            const bool holds = succeeds(battle_.rng, plan.success);
            fighter(side).armor += holds ? plan.amount : 0;
            tell_of_guard(side, move.risk, holds ? plan.amount : 0);
        }
    }

    void bleed(Side side) {
        Condition& wound = fighter(side).conditions[Status::bleed];
        if (wound.turns > 0 && !battle_.is_over()) {
            --wound.turns;
            hurt(side, wound.damage, 0);
            tell(Kind::bled, side).amount = wound.damage;
        }
    }

    void tell_of_guard(Side side, Risk risk, int armor) {
        Event& event = tell(armor > 0 ? Kind::guard : Kind::guard_failed, side);
        event.risk = risk;
        event.amount = armor;
    }

    void use(const ItemKind& item) {
        Fighter& player = fighter(Side::player);
        const int full = player.stats[Stat::health];
        const int healed = std::min(percent_of(full, item.heals), full - player.health);
        player.health += healed;
        player.armor += item.armor;
        if (item.cures) {
            player.conditions = {};
        }
        hurt(Side::enemy, item.damage, 0);
        Event& event = tell(Kind::used_item, Side::player);
        event.item = &item;
        event.amount = healed;
        afflict(Side::enemy, item.afflictions);
    }

private:
    Fighter& fighter(Side side) { return battle_.fighters[side]; }

    Event& tell(Kind kind, Side side) { return events_.emplace_back(Event{kind, side, battle_}); }

    /// A status counts down only on the turns that it affects, so the count shown is always exact.
    void count_down(Side side) {
        const auto lessen = [](Condition& condition) {
            condition.turns -= condition.turns > 0 ? 1 : 0;
        };
        for (const Status status : {Status::stun, Status::defense_forbidden, Status::disarmed}) {
            lessen(fighter(side).conditions[status]);
        }
        lessen(fighter(other(side)).conditions[Status::vulnerable]);
    }

    void hurt(Side side, int damage, int absorbed) {
        fighter(side).armor -= absorbed;
        fighter(side).health = std::max(fighter(side).health - damage, 0);
    }

    void attack(Side side, Risk risk, const Forecast& plan) {
        if (!succeeds(battle_.rng, plan.success)) {
            tell(Kind::miss, side).risk = risk;
            return;
        }
        if (succeeds(battle_.rng, plan.dodge)) {
            tell(Kind::dodged, side).risk = risk;
            return;
        }
        hurt(other(side), plan.damage(), plan.absorbed);
        const bool parried = side == Side::enemy && plan.damage() == 0;
        Event& event = tell(parried ? Kind::parried : Kind::hit, side);
        event.risk = risk;
        event.amount = plan.damage();
        event.absorbed = plan.absorbed;
        if (parried) {
            inflict(side, Status::vulnerable, {.chance = 100, .turns = 1});
        } else if (plan.damage() > 0) {
            afflict(other(side), fighter(side).afflictions);
        }
    }

    void afflict(Side victim, const Afflictions& afflictions) {
        for (const Status status : every<Status>) {
            const Affliction& affliction = afflictions[status];
            if (affliction.chance > 0 && !battle_.is_over() &&
                succeeds(battle_.rng, affliction.chance)) {
                inflict(victim, status, affliction);
            }
        }
    }

    void inflict(Side victim, Status status, const Affliction& affliction) {
        Condition& condition = fighter(victim).conditions[status];
        condition.damage = std::max(condition.turns > 0 ? condition.damage : 0, affliction.damage);
        condition.turns = std::max(condition.turns, affliction.turns);
        if (status == Status::defense_forbidden) {
            fighter(victim).armor = 0;
        }
        tell(Kind::afflicted, victim).status = status;
    }

    Battle& battle_;
    Events events_;
};

Move choose_intent(Battle& battle) {
    std::array<Move, every<MoveType>.size() * every<Risk>.size()> moves{};
    for (std::size_t i = 0; i < moves.size(); ++i) {
        moves[i] = {every<MoveType>[i / every<Risk>.size()], every<Risk>[i % every<Risk>.size()]};
    }
    const bool may_defend = !battle.enemy().has(Status::defense_forbidden);
    return *weighted_pick(battle.rng, moves, [&](Move move) {
        return move.deed == MoveType::attack || may_defend ? battle.habits[move.deed][move.risk]
                                                           : 0;
    });
}

} // namespace

Forecast forecast(const Tuning& tuning, const Fighter& actor, const Fighter& target, Move move) {
    const Odds& odds = tuning.odds[move.deed][move.risk];
    Forecast plan{.allowed = !actor.has(Status::stun),
                  .success = std::clamp(odds.success + actor.stats[Stat::luck], 0, 100)};
    if (move.deed == MoveType::defend) {
        plan.allowed = plan.allowed && !actor.has(Status::defense_forbidden);
        plan.amount = std::max(percent_of(actor.stats[Stat::defense], odds.effect), 1);
        return plan;
    }
    const int attack = percent_of(percent_of(actor.stats[Stat::attack], 100 + actor.fury),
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

Forecast threat(const Tuning& tuning, const BattleState& standing) {
    return standing.intent ? forecast(tuning, standing.enemy(), standing.player(), *standing.intent)
                           : Forecast{.allowed = false};
}

void begin_round(const Tuning& tuning, Battle& battle) {
    battle.fighters[Side::enemy].fury = tuning.fury * battle.round++;
    for (Fighter& fighter : battle.fighters.values) {
        fighter.armor = fighter.armor * tuning.armor_kept / 100;
    }
    const Move intent = choose_intent(battle);
    battle.intent = intent;
    const Forecast plan = threat(tuning, battle);
    const bool guards =
        intent.deed == MoveType::defend && plan.allowed && succeeds(battle.rng, plan.success);
    battle.guard = guards ? plan.amount : 0;
    battle.fighters[Side::enemy].armor += battle.guard;
}

Events play_round(const Tuning& tuning, Battle& battle, Move move) {
    TurnResolver bout{battle};
    const Move intent = battle.intent.value_or(Move{});
    if (intent.deed == MoveType::defend && threat(tuning, battle).allowed) {
        bout.tell_of_guard(Side::enemy, intent.risk, battle.guard);
    }
    bout.take_turn(tuning, Side::player, move);
    bout.bleed(Side::enemy);
    if (!battle.is_over()) {
        bout.take_turn(tuning, Side::enemy, intent);
    }
    bout.bleed(Side::player);
    return bout.finish();
}

Events use_consumable(Battle& battle, const ItemKind& item) {
    TurnResolver bout{battle};
    bout.use(item);
    return bout.finish();
}

} // namespace colosseum
