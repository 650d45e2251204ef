// How enemies fight: the moves that they have, and the patterns in which they make them.
#pragma once

#include "rules/stats.hpp"

#include <optional>
#include <vector>

namespace colosseum {

/// What makes a move more than a plain attack or defence. Each has an answer.
enum class Trick : std::uint8_t {
    none,
    wind_up, ///< does nothing yet. A Risky hit or a stun breaks it, and the next step is skipped.
    feint,   ///< looks like an attack. Whichever side is fooled is left Vulnerable.
    counter, ///< attacks only in answer to a Normal or Risky attack
    taunt,   ///< heals or grows fiercer, unless it is wounded first
};

template <>
inline constexpr auto names<Trick> = listed("none", "wind_up", "feint", "counter", "taunt");

struct EnemyMove {
    std::string id;
    Name name;
    Name hint; ///< how to answer it; empty for one that needs none
    Move move;
    Trick trick = Trick::none;
    std::optional<int> success; ///< in place of its risk's, like `effect`
    std::optional<int> effect;
    bool pierces = false; ///< armour does nothing against it
    int heals = 0;        ///< of a taunt, in percent, like `fury`
    int fury = 0;
    Afflictions afflictions; ///< their bleeding is in percent of the enemy's attack

    [[nodiscard]] bool strikes() const {
        return trick == Trick::none && move.deed == MoveType::attack;
    }
    [[nodiscard]] bool guards() const { return move.deed == MoveType::defend; }
};

struct Pattern {
    struct Option {
        const EnemyMove* move = nullptr;
        int weight = 1;
    };

    /// One of its options is picked by weight.
    using Step = std::vector<Option>;

    /// Its steps are taken in turn, over and over.
    struct Phase {
        int below = 100; ///< the percentage of full health at which it begins
        int fury = 0;    ///< gained then
        std::vector<Step> steps;
    };

    std::string id;
    Name name;
    std::vector<Phase> phases;
};

} // namespace colosseum
