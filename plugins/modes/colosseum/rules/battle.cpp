#include "rules/battle.hpp"

#include "rules/bout.hpp"
#include "rules/items.hpp"
#include "rules/random.hpp"

#include <algorithm>
#include <utility>

namespace colosseum {
namespace {

using Kind = Event::Kind;
using When = Perk::When;

constexpr Affliction for_a_turn{.chance = 100, .turns = 1};

void take_next_step(BattleState& state) {
    state.step = (state.step + 1) % static_cast<int>(state.steps().size());
}

class Round {
public:
    Round(const Tuning& tuning, Battle& battle, Move move)
        : tuning_(tuning),
          battle_(battle),
          bout_(tuning, battle, move.risk),
          move_(move),
          intent_(*battle.intent),
          is_answered_(draws_blow(battle, move)) {}

    Events play() {
        if (intent_.guards() && threat(tuning_, battle_).allowed) {
            tell_of_guard(Side::enemy, intent_.move.risk, battle_.guard);
        }
        take_players_turn();
        bleed(Side::enemy);
        if (!battle_.is_over()) {
            take_enemys_turn();
        }
        bleed(Side::player);
        change_phase();
        battle_.skills_used = 0;
        return bout_.finish();
    }

private:
    /// A status counts down only on the turns that it affects, so the count shown is always exact.
    void count_down(Side side) {
        const auto lessen = [](Condition& condition) {
            condition.turns -= condition.turns > 0 ? 1 : 0;
        };
        for (const Status status : {Status::stun, Status::defense_forbidden, Status::disarmed}) {
            lessen(bout_.fighter(side).conditions[status]);
        }
        lessen(bout_.fighter(other(side)).conditions[Status::vulnerable]);
    }

    void tell_of_guard(Side side, Risk risk, int armor) {
        Event& event = bout_.tell(armor > 0 ? Kind::guard : Kind::guard_failed, side);
        event.risk = risk;
        event.amount = armor;
    }

    /// Returns whether it draws blood.
    bool land(Side side, Risk risk, const Forecast& plan, const Afflictions& afflictions) {
        bout_.hurt(other(side), plan.damage(), plan.absorbed);
        Event& event = bout_.tell(plan.parried ? Kind::parried : Kind::hit, side);
        event.risk = risk;
        event.amount = plan.damage();
        event.absorbed = plan.absorbed;
        if (plan.damage() > 0) {
            bout_.afflict(other(side), afflictions);
        }
        return plan.damage() > 0;
    }

    void take_players_turn() {
        const Forecast plan = forecast(tuning_, battle_, move_);
        count_down(Side::player);
        has_moved_ = plan.allowed;
        if (!has_moved_) {
            bout_.tell(Kind::lost_turn, Side::player);
            return;
        }
        battle_.focus = 0;
        const bool works = succeeds(battle_.rng, plan.success);
        if (move_.risk == Risk::risky) {
            bout_.add_favor(tuning_.favor_for_risk + (works ? tuning_.favor_for_daring : 0));
        }
        if (move_.deed == MoveType::defend) {
            int& armor = bout_.fighter(Side::player).armor;
            armor = std::min(armor + (works ? plan.amount : 0), largest_number);
            tell_of_guard(Side::player, move_.risk, works ? plan.amount : 0);
            if (!works) {
                bout_.set_off(When::slip);
            }
        } else if (!works || succeeds(battle_.rng, plan.dodge)) {
            bout_.tell(works ? Kind::dodged : Kind::miss, Side::player).risk = move_.risk;
            bout_.set_off(When::miss);
        } else if (land(Side::player, move_.risk, plan, battle_.player().afflictions)) {
            has_hit_ = true;
            bout_.set_off(When::hit, plan.damage());
        }
    }

    void take_enemys_turn() {
        const Forecast plan = threat(tuning_, battle_);
        count_down(Side::enemy);
        battle_.intent = nullptr;
        if (intent_.trick == Trick::wind_up) {
            const bool is_broken = !plan.allowed || (has_hit_ && move_.risk == Risk::risky);
            if (is_broken) {
                take_next_step(battle_);
            }
            bout_.tell(is_broken ? Kind::interrupted : Kind::wound_up, Side::enemy);
        } else if (!plan.allowed) {
            bout_.tell(Kind::lost_turn, Side::enemy);
        } else if (is_answered_) {
            attack_player(plan);
        } else if (intent_.trick == Trick::counter) {
            bout_.tell(Kind::waited, Side::enemy);
        } else if (intent_.trick == Trick::feint) {
            feint();
        } else if (intent_.trick == Trick::taunt) {
            taunt();
        } // A defence was settled as the round began.
    }

    /// Its weapon's and its move's together.
    [[nodiscard]] Afflictions enemys_afflictions() const {
        Afflictions all = intent_.afflictions;
        int& bleeding = all[Status::bleed].damage;
        bleeding = std::max(percent_of(battle_.enemy().stats[Stat::attack], bleeding), 1);
        merge(all, battle_.enemy().afflictions);
        return all;
    }

    void attack_player(const Forecast& plan) {
        const Risk risk = intent_.move.risk;
        if (!succeeds(battle_.rng, plan.success)) {
            bout_.tell(Kind::miss, Side::enemy).risk = risk;
        } else if (succeeds(battle_.rng, plan.dodge)) {
            bout_.tell(Kind::dodged, Side::enemy).risk = risk;
            bout_.set_off(When::dodge);
        } else if (land(Side::enemy, risk, plan, enemys_afflictions())) {
            bout_.set_off(When::wounded, plan.damage());
        } else {
            const int riposte = percent_of(plan.amount, tuning_.riposte);
            bout_.add_favor(tuning_.favor_for_parry);
            bout_.strike(riposte);
            bout_.inflict(Side::enemy, Status::vulnerable, for_a_turn);
            bout_.set_off(When::parry, riposte);
        }
    }

    void feint() {
        const bool fools = !has_moved_ || move_.deed == MoveType::defend;

        bout_.tell(Kind::feinted, Side::enemy).amount = fools ? 1 : 0;
        bout_.inflict(fools ? Side::player : Side::enemy, Status::vulnerable, for_a_turn);
    }

    void taunt() {
        if (has_hit_) {
            bout_.tell(Kind::interrupted, Side::enemy);
            return;
        }
        const int healed =
            bout_.heal(Side::enemy, percent_of(battle_.enemy().stats[Stat::health], intent_.heals));
        bout_.add_fury(Side::enemy, intent_.fury);
        bout_.tell(Kind::taunted, Side::enemy).amount = healed;
    }

    void bleed(Side side) {
        Condition& wound = bout_.fighter(side).conditions[Status::bleed];
        if (wound.turns > 0 && !battle_.is_over()) {
            --wound.turns;
            bout_.hurt(side, wound.damage);
            bout_.tell(Kind::bled, side).amount = wound.damage;
            if (side == Side::enemy) {
                bout_.set_off(When::bleed, wound.damage);
            }
        }
    }

    void change_phase() {
        const std::vector<Pattern::Phase>& phases = battle_.pattern->phases;
        const std::size_t next = battle_.phase + 1;
        const Fighter& enemy = battle_.enemy();
        if (next < phases.size() && !battle_.is_over() &&
            enemy.health <= percent_of(enemy.stats[Stat::health], phases[next].below)) {
            ++battle_.phase;
            battle_.step = 0;
            bout_.add_fury(Side::enemy, phases[next].fury);
            bout_.tell(Kind::enraged, Side::enemy);
        }
    }

    const Tuning& tuning_;
    Battle& battle_;
    Bout bout_;
    Move move_;
    const EnemyMove& intent_;
    bool is_answered_; ///< with a blow
    bool has_moved_ = false;
    bool has_hit_ = false;
};

/// An enemy that cannot defend attacks instead, if its step leaves it the choice.
const EnemyMove* choose_intent(Battle& battle) {
    const Pattern::Step& step = battle.steps()[battle.step];
    const bool may_defend = !battle.enemy().has(Status::defense_forbidden);
    const Pattern::Option* option =
        weighted_pick(battle.rng, step, [&](const Pattern::Option& each) {
            return may_defend || !each.move->guards() ? each.weight : 0;
        });
    take_next_step(battle);
    return (option != nullptr ? *option : step.front()).move;
}

} // namespace

void begin_round(const Tuning& tuning, Battle& battle) {
    Bout bout{tuning, battle};
    const int kept = std::min(tuning.armor_kept + battle.rule(Perk::Does::keep_armor), 100);
    bout.fighter(Side::player).armor = battle.player().armor * kept / 100;
    bout.fighter(Side::enemy).armor = battle.enemy().armor * tuning.armor_kept / 100;
    if (battle.round == 0) {
        bout.set_off(When::fight);
    } else {
        bout.add_fury(Side::enemy, tuning.fury);
    }
    battle.round = std::min(battle.round + 1, largest_number);
    battle.intent = choose_intent(battle);
    const Forecast plan = threat(tuning, battle);
    const bool guards =
        battle.intent->guards() && plan.allowed && succeeds(battle.rng, plan.success);
    battle.guard = guards ? plan.amount : 0;
    bout.fighter(Side::enemy).armor = std::min(battle.enemy().armor + battle.guard, largest_number);
}

Events play_round(const Tuning& tuning, Battle& battle, Move move) {
    return Round{tuning, battle, move}.play();
}

Events use_consumable(const Tuning& tuning, Battle& battle, const ItemKind& item) {
    Bout bout{tuning, battle};
    Fighter& player = bout.fighter(Side::player);
    const int healed = bout.heal(Side::player, percent_of(player.stats[Stat::health], item.heals));
    player.armor = std::min(player.armor + item.armor, largest_number);
    if (item.cures) {
        player.conditions = {};
    }
    bout.hurt(Side::enemy, item.damage);
    Event& event = bout.tell(Kind::used_item, Side::player);
    event.item = &item;
    event.amount = healed;
    bout.afflict(Side::enemy, item.afflictions);
    return bout.finish();
}

Events use_skill(const Tuning& tuning, Battle& battle, std::size_t slot) {
    const Talent* skill = battle.build->skills.at(slot);
    Bout bout{tuning, battle};
    battle.favor -= skill->cost;
    battle.skills_used |= 1U << slot;
    bout.tell(Kind::perk, Side::player).talent = skill;
    bout.set_off(When::use, 0, skill);
    bout.set_off(When::skill);
    return bout.finish();
}

} // namespace colosseum
