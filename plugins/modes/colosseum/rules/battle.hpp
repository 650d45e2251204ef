// One fight, as plain data and the functions that move it on. They know nothing of the screen: each
// returns what happened, with the state after each step, for the screen to play at its own pace.
#pragma once

#include "rules/content.hpp"
#include "support/math/rng.hpp"

namespace colosseum {

struct Condition {
    int turns = 0; ///< of those in which it matters
    int damage = 0;
};

struct Fighter {
    Stats stats;
    int health = 0;
    int armor = 0;
    int fury = 0;            ///< added to its attack, in percent
    Afflictions afflictions; ///< that its blows may bring
    ForEach<Status, Condition> conditions;

    [[nodiscard]] bool has(Status status) const { return conditions[status].turns > 0; }
};

struct Move {
    Deed deed = Deed::attack;
    Risk risk = Risk::normal;

    bool operator==(const Move&) const = default;
};

/// All of a fight that can be seen.
struct Standing {
    ForEach<Side, Fighter> fighters;
    std::optional<Move> intent; ///< the enemy's, from the start of a round until it has acted
    int guard = 0;              ///< the armour that the enemy's defence won it this round
    int round = 0;

    [[nodiscard]] const Fighter& player() const { return fighters[Side::player]; }
    [[nodiscard]] const Fighter& enemy() const { return fighters[Side::enemy]; }
    [[nodiscard]] bool is_over() const { return player().health <= 0 || enemy().health <= 0; }
    [[nodiscard]] bool is_between_rounds() const { return !intent && !is_over(); }
};

struct Battle : Standing {
    Habits habits;
    support::Rng rng{0};
};

struct Event {
    enum class Kind : std::uint8_t {
        hit,
        miss,
        dodged,
        parried, ///< a hit that the player's armour took whole
        guard,
        guard_failed,
        afflicted,
        bled,
        lost_turn,
        used_item,
        fell,
    };

    Kind kind;
    Side side; ///< who acts or, from `afflicted` on, who it happens to
    Standing after;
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

/// What a move would do, as things stand.
struct Forecast {
    bool allowed = true;
    int success = 0;  ///< in percent
    int dodge = 0;    ///< in percent, of the attacks that succeed
    int amount = 0;   ///< the blow's strength, or the armour gained
    int absorbed = 0; ///< of a blow, by armour

    [[nodiscard]] int damage() const { return amount - absorbed; }
};

Forecast forecast(const Tuning& tuning, const Fighter& actor, const Fighter& target, Move move);

/// What the enemy's intent comes to, now. It is not `allowed` if a status has undone it.
Forecast threat(const Tuning& tuning, const Standing& standing);

/// Chooses the enemy's intent. An enemy that defends has its armour at once.
void begin_round(const Tuning& tuning, Battle& battle);

/// The player's turn and then the enemy's. A stunned player's move is ignored, and any other must
/// be allowed. Unless the fight is over, `begin_round` comes next.
Events play_round(const Tuning& tuning, Battle& battle, Move move);

/// Takes no turn.
Events use_consumable(Battle& battle, const ItemKind& item);

} // namespace colosseum
