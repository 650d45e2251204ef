// What can happen to the fighters in the course of a round: wounds, statuses, favour, and the perks
// that those set off. It keeps the events. battle.cpp has the order of a round.
#pragma once

#include "rules/battle.hpp"

namespace colosseum {

class Bout {
public:
    /// `risk` is that of the player's move in this round, if they have made one.
    Bout(const Tuning& tuning, Battle& battle, std::optional<Risk> risk = {})
        : tuning_(tuning), battle_(battle), risk_(risk) {}

    Fighter& fighter(Side side) { return battle_.fighters[side]; }

    /// Returns the new event, for the caller to fill in.
    Event& tell(Event::Kind kind, Side side);

    void hurt(Side side, int damage, int absorbed = 0);

    /// Hurts the enemy, past any armour.
    void strike(int damage, const Talent* talent = nullptr);

    /// Returns how much of it was needed.
    int heal(Side side, int amount);

    /// Rolls for each of them.
    void afflict(Side victim, const Afflictions& afflictions);
    void inflict(Side victim, Status status, const Affliction& affliction);

    void add_favor(int amount);
    void add_fury(Side side, int percent);

    /// Runs the perks that wait for this, or only those of one talent. `damage` is for `drain`.
    void set_off(Perk::When when, int damage = 0, const Talent* only = nullptr);

    /// Sees to whoever has fallen.
    Events finish();

private:
    void run(const Perk& perk, const Talent* talent, int damage);

    const Tuning& tuning_;
    Battle& battle_;
    std::optional<Risk> risk_;
    Events events_;
    std::optional<Event> unwatched_; ///< what `tell` returns if no events are kept
};

} // namespace colosseum
