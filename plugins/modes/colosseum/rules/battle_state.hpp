// A fight as plain data, and what can be foreseen from it: each move's odds and effect.
#pragma once

#include "rules/content.hpp"

#include <memory>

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

/// The player's skills and relics.
struct Build {
    struct Entry {
        Perk perk;
        const Talent* talent;
        unsigned skill_bit; ///< 0 for a relic's
    };

    Build(Talents its_skills, const Talents& relics);

    Talents skills;
    std::vector<Entry> perks;
};

struct BattleState {
    EnumArray<Side, Fighter> fighters;
    int round = 0;

    const Pattern* pattern = nullptr;
    int phase = 0;
    int step = 0;                      ///< of that phase: the one that comes after the intent
    const EnemyMove* intent = nullptr; ///< announced from the round's start until the enemy acts
    int guard = 0;                     ///< the armour that the enemy gained by defending this round

    std::shared_ptr<const Build> build;
    int favor = 0;
    int focus = 0;            ///< added to the odds of the player's next move
    unsigned skills_used = 0; ///< in this round; a bit for each

    [[nodiscard]] const Fighter& player() const { return fighters[Side::player]; }
    [[nodiscard]] const Fighter& enemy() const { return fighters[Side::enemy]; }
    [[nodiscard]] bool is_over() const { return player().health <= 0 || enemy().health <= 0; }
    [[nodiscard]] bool is_between_rounds() const { return intent == nullptr && !is_over(); }

    /// The steps of the enemy's present phase.
    [[nodiscard]] const std::vector<Pattern::Step>& steps() const {
        return pattern->phases[phase].steps;
    }

    /// Whether the perk counts now, in a round with a move of that risk.
    [[nodiscard]] bool applies(const Build::Entry& entry, std::optional<Risk> risk) const;

    /// The sum of the amounts of the perks that change a rule in this way.
    [[nodiscard]] int rule(Perk::Does does) const;

    [[nodiscard]] bool can_use_skill(std::size_t slot) const;
};

/// A move's odds and effect in the current state.
struct Forecast {
    bool allowed = true;
    int success = 0;      ///< in percent
    int dodge = 0;        ///< in percent, of the attacks that succeed
    int amount = 0;       ///< damage before armour, or the armour gained
    int absorbed = 0;     ///< the part of an attack that armour absorbs
    bool parried = false; ///< of an enemy's attack

    [[nodiscard]] int damage() const { return parried ? 0 : amount - absorbed; }
};

/// Of the player's move.
Forecast forecast(const Tuning& tuning, const BattleState& state, Move move);

/// Of an enemy's move. It is not `allowed` if a status effect cancels it, or if there is none.
Forecast threat(const Tuning& tuning, const BattleState& state, const EnemyMove* move);

inline Forecast threat(const Tuning& tuning, const BattleState& state) {
    return threat(tuning, state, state.intent);
}

/// Whether the enemy's intent is a blow, if the player makes this move.
bool draws_blow(const BattleState& state, Move move);

} // namespace colosseum
