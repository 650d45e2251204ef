#include "rules/bout.hpp"

#include "rules/random.hpp"

#include <algorithm>

namespace colosseum {
namespace {

constexpr int spared_health = 30; // percent

} // namespace

Event& Bout::tell(Event::Kind kind, Side side) {
    if (battle_.is_watched) {
        return events_.emplace_back(Event{kind, side, battle_});
    }
    return unwatched_ ? *unwatched_ : unwatched_.emplace(Event{kind, side, {}});
}

void Bout::hurt(Side side, int damage, int absorbed) {
    fighter(side).armor -= absorbed;
    fighter(side).health = std::max(fighter(side).health - damage, 0);
}

void Bout::strike(int damage, const Talent* talent) {
    if (damage > 0 && !battle_.is_over()) {
        hurt(Side::enemy, damage);
        Event& event = tell(Event::Kind::struck, Side::enemy);
        event.amount = damage;
        event.talent = talent;
    }
}

int Bout::heal(Side side, int amount) {
    const int healed = std::min(amount, fighter(side).stats[Stat::health] - fighter(side).health);
    fighter(side).health += healed;
    return healed;
}

void Bout::afflict(Side victim, const Afflictions& afflictions) {
    for (const Status status : every<Status>) {
        const Affliction& affliction = afflictions[status];
        if (affliction.chance > 0 && succeeds(battle_.rng, affliction.chance)) {
            inflict(victim, status, affliction);
        }
    }
}

void Bout::inflict(Side victim, Status status, const Affliction& affliction) {
    if (battle_.is_over()) {
        return;
    }
    Condition& condition = fighter(victim).conditions[status];
    const int running = condition.turns > 0 ? condition.damage : 0;
    const bool stacks = victim == Side::enemy && battle_.rule(Perk::Does::stack_bleeding) > 0;
    condition.damage = stacks ? std::min(running + affliction.damage, largest_number)
                              : std::max(running, affliction.damage);
    condition.turns = std::max(condition.turns, affliction.turns);
    if (status == Status::defense_forbidden) {
        fighter(victim).armor = 0;
    }
    tell(Event::Kind::afflicted, victim).status = status;
}

void Bout::add_favor(int amount) {
    battle_.favor = std::clamp(battle_.favor + amount, 0, tuning_.most_favor);
}

void Bout::add_fury(Side side, int percent) {
    fighter(side).fury = std::min(fighter(side).fury + percent, largest_number);
}

void Bout::set_off(Perk::When when, int damage, const Talent* only) {
    for (const Build::Entry& entry : battle_.build->perks) {
        if (entry.perk.when == when && (only == nullptr || entry.talent == only) &&
            battle_.player().health > 0 && battle_.applies(entry, risk_)) {
            run(entry.perk, entry.talent, damage);
        }
    }
}

void Bout::run(const Perk& perk, const Talent* talent, int damage) {
    using enum Perk::Does;
    Fighter& player = fighter(Side::player);
    const auto share_of = [&](Stat stat) {
        return std::max(percent_of(player.stats[stat], perk.amount), 1);
    };
    int healed = 0;
    if (perk.does == Perk::Does::strike) {
        return this->strike(share_of(Stat::attack), talent);
    }
    if (perk.does == Perk::Does::afflict || perk.does == suffer) {
        return inflict(
            perk.does == suffer ? Side::player : Side::enemy, perk.status,
            {100, perk.turns, perk.status == Status::bleed ? share_of(Stat::attack) : 0});
    }
    if (perk.does == Perk::Does::heal || perk.does == drain) {
        healed = this->heal(Side::player, perk.does == drain ? percent_of(damage, perk.amount)
                                                             : share_of(Stat::health));
    } else if (perk.does == guard) {
        player.armor = std::min(player.armor + share_of(Stat::defense), largest_number);
    } else if (perk.does == favor) {
        add_favor(perk.amount);
    } else if (perk.does == focus) {
        battle_.focus = std::min(battle_.focus + perk.amount, 100);
    } else if (perk.does == fury) {
        add_fury(Side::player, perk.amount);
    } else if (perk.does == calm) {
        fighter(Side::enemy).fury = std::max(fighter(Side::enemy).fury - perk.amount, 0);
    }
    if (perk.when != Perk::When::use || healed > 0) {
        Event& event = tell(Event::Kind::perk, Side::player);
        event.talent = talent;
        event.amount = healed;
    }
}

Events Bout::finish() {
    if (Fighter& player = fighter(Side::player); player.health <= 0) {
        if (const int price = battle_.rule(Perk::Does::mercy);
            price > 0 && battle_.favor >= price) {
            battle_.favor = 0;
            player.conditions = {};
            player.health = std::max(percent_of(player.stats[Stat::health], spared_health), 1);
            tell(Event::Kind::spared, Side::player).amount = player.health;
        }
    }
    for (const Side side : every<Side>) {
        if (fighter(side).health <= 0) {
            battle_.intent = nullptr;
            tell(Event::Kind::fell, side);
        }
    }
    return std::move(events_);
}

} // namespace colosseum
