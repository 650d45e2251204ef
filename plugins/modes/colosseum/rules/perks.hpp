// Relics and skills. Both are lists of perks, each of which says when it acts and what it does. A
// relic's perks always count, and a skill's only for the round in which it is paid for.
#pragma once

#include "rules/stats.hpp"

#include <optional>
#include <vector>

namespace colosseum {

struct Perk {
    enum class When : std::uint8_t {
        // These shape a move, or a rule.
        attack,
        defend,
        always,
        // These are things that happen.
        use,   ///< its own skill is used
        skill, ///< any skill is
        fight, ///< a fight begins
        hit,   ///< the player draws blood
        miss,
        slip, ///< the player's defence fails
        parry,
        dodge,
        wounded,
        bleed, ///< the enemy bleeds
    };

    enum class Given : std::uint8_t { any, foe_bleeds, foe_vulnerable, hurt };

    /// agdoom-colosseum-data(5) says what each does with its amount.
    enum class Does : std::uint8_t {
        // With `attack` or `defend`
        odds,
        second_try,
        power,
        power_from_armor,
        power_from_favor,
        pierce,
        execute,
        // With `always`
        evade,
        keep_armor,
        easy_parry,
        stack_bleeding,
        no_counter,
        mercy,
        // With the rest
        strike,
        guard,
        heal,
        drain,
        favor,
        focus,
        fury,
        calm,
        afflict,
        suffer,
    };

    When when = When::always;
    std::optional<Risk> risk; ///< of the player's move in that round, if it matters
    Given given = Given::any;
    Does does = Does::odds;
    int amount = 1;
    Status status = Status::bleed; ///< for `afflict` and `suffer`, like `turns`
    int turns = 1;
};

template <>
inline constexpr auto names<Perk::When> =
    listed("attack", "defend", "always", "use", "skill", "fight", "hit", "miss", "slip", "parry",
           "dodge", "wounded", "bleed");
template <>
inline constexpr auto names<Perk::Given> = listed("any", "foe_bleeds", "foe_vulnerable", "hurt");
template <>
inline constexpr auto names<Perk::Does> =
    listed("odds", "second_try", "power", "power_from_armor", "power_from_favor", "pierce",
           "execute", "evade", "keep_armor", "easy_parry", "stack_bleeding", "no_counter", "mercy",
           "strike", "guard", "heal", "drain", "favor", "focus", "fury", "calm", "afflict",
           "suffer");

/// A relic, or a skill.
struct Talent {
    std::string id;
    Name name;
    Name text;
    std::vector<Perk> perks;

    int cost = 0;           ///< in favour; 0 for a relic
    std::string hero;       ///< the id of the class that can learn it, or "" for any
    bool is_innate = false; ///< that class starts with it

    [[nodiscard]] bool is_skill() const { return cost > 0; }
};

using Talents = std::vector<const Talent*>;

} // namespace colosseum
