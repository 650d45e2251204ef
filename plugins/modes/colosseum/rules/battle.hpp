// The combat rules: a fight's state as plain data, and the functions that advance it. They have no
// UI: each returns a list of events, with the state after each, for the UI to animate.
#pragma once

#include "rules/content.hpp"
#include "support/math/rng.hpp"

namespace colosseum {

struct Condition {
    int turns = 0; ///< remaining; only turns that the status affects count
    int damage = 0;
};

struct Fighter {
    Stats stats;
    int health = 0;
    int armor = 0;
    int fury = 0;            ///< added to its attack, in percent
    Afflictions afflictions; ///< the status effects that its hits may inflict
    EnumArray<Status, Condition> conditions;

    [[nodiscard]] bool has(Status status) const { return conditions[status].turns > 0; }
};

struct Move {
    MoveType deed = MoveType::attack;
    Risk risk = Risk::normal;

    bool operator==(const Move&) const = default;
};

/// The visible state of a fight.
struct BattleState {
    EnumArray<Side, Fighter> fighters;
    std::optional<Move> intent; ///< the enemy's announced move, from round start until it acts
    int guard = 0;              ///< the armour that the enemy gained by defending this round
    int round = 0;

    [[nodiscard]] const Fighter& player() const { return fighters[Side::player]; }
    [[nodiscard]] const Fighter& enemy() const { return fighters[Side::enemy]; }
    [[nodiscard]] bool is_over() const { return player().health <= 0 || enemy().health <= 0; }
    [[nodiscard]] bool is_between_rounds() const { return !intent && !is_over(); }
};

struct Battle : BattleState {
    MoveWeights habits;
    support::Rng rng{0};
};

struct Event {
    enum class Kind : std::uint8_t {
        hit,
        miss,
        dodged,
        parried, ///< an enemy hit that the player's armour fully absorbed
        guard,
        guard_failed,
        afflicted,
        bled,
        lost_turn,
        used_item,
        fell,
    };

    Kind kind;
    Side side; ///< the actor; for `afflicted` and later kinds, the fighter affected
    BattleState after;
    Risk risk = Risk::normal;
    int amount = 0; ///< health lost, or armour gained
    int absorbed = 0;
    Status status = Status::stun;
    const ItemKind* item = nullptr;
};

template <>
inline constexpr auto names<Event::Kind> =
    listed("hit", "miss", "dodged", "parried", "guard", "guard_failed", "afflicted", "bled",
           "lost_turn", "used_item", "fell");

using Events = std::vector<Event>;

/// A move's odds and effect in the current state.
struct Forecast {
    bool allowed = true;
    int success = 0;  ///< in percent
    int dodge = 0;    ///< in percent, of the attacks that succeed
    int amount = 0;   ///< damage before armour, or the armour gained
    int absorbed = 0; ///< the part of an attack that armour absorbs

    [[nodiscard]] int damage() const { return amount - absorbed; }
};

Forecast forecast(const Tuning& tuning, const Fighter& actor, const Fighter& target, Move move);

/// The forecast for the enemy's intent. It is not `allowed` if a status effect has cancelled it.
Forecast threat(const Tuning& tuning, const BattleState& standing);

/// Chooses the enemy's intent. If that is to defend, the enemy gains the armour immediately.
void begin_round(const Tuning& tuning, Battle& battle);

/// The player's turn and then the enemy's. A stunned player's move is ignored, and any other must
/// be allowed. Unless the fight is over, `begin_round` comes next.
Events play_round(const Tuning& tuning, Battle& battle, Move move);

/// Using an item does not cost a turn.
Events use_consumable(Battle& battle, const ItemKind& item);

} // namespace colosseum
