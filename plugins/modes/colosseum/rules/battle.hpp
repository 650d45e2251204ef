// The combat rules: the functions that advance a fight. They have no UI: each returns a list of
// events, with the state after each, for the UI to animate.
#pragma once

#include "rules/battle_state.hpp"
#include "support/math/rng.hpp"

namespace colosseum {

struct Battle : BattleState {
    support::Rng rng{0};
    bool is_watched = true; ///< without this, no events are kept
};

struct Event {
    enum class Kind : std::uint8_t {
        hit,
        miss,
        dodged,
        parried,
        guard,
        guard_failed,
        wound_up,
        feinted, ///< with an `amount` of 1 if the player fell for it
        waited,  ///< for an attack to counter
        taunted,
        afflicted,
        bled,
        struck, ///< by a riposte or a perk
        interrupted,
        lost_turn,
        enraged, ///< the enemy's next phase begins
        used_item,
        perk,
        spared,
        fell,
    };

    Kind kind;
    Side side; ///< the actor; for `afflicted` and later kinds, the fighter affected
    BattleState after;
    Risk risk = Risk::normal;
    int amount = 0; ///< health lost or healed, or armour gained
    int absorbed = 0;
    Status status = Status::stun;
    const ItemKind* item = nullptr;
    const Talent* talent = nullptr;
};

template <>
inline constexpr auto names<Event::Kind> =
    listed("hit", "miss", "dodged", "parried", "guard", "guard_failed", "wound_up", "feinted",
           "waited", "taunted", "afflicted", "bled", "struck", "interrupted", "lost_turn",
           "enraged", "used_item", "perk", "spared", "fell");

using Events = std::vector<Event>;

/// Takes the enemy's next step as its intent. If that is to defend, it gains the armour at once.
void begin_round(const Tuning& tuning, Battle& battle);

/// The player's turn and then the enemy's. A stunned player's move is ignored, and any other must
/// be allowed. Unless the fight is over, `begin_round` comes next.
Events play_round(const Tuning& tuning, Battle& battle, Move move);

// Neither of these costs a turn. The skill must be one that can be used.
Events use_consumable(const Tuning& tuning, Battle& battle, const ItemKind& item);
Events use_skill(const Tuning& tuning, Battle& battle, std::size_t slot);

} // namespace colosseum
