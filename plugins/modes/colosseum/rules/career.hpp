// What persists across runs: the player's record, unlocks, bestiary and history.
#pragma once

#include "rules/run.hpp"

#include <set>

namespace colosseum {

/// A run that has ended, or has been won. It names things by id, since mods come and go.
struct PastRun {
    enum class Outcome : std::uint8_t { gave_up, fell, won };

    int number = 0;
    std::string date; ///< "2026-01-31"
    std::optional<std::uint64_t> seed;
    bool is_daily = false;
    std::string hero;
    int ascension = 0;
    int stage = 0;
    Outcome outcome = Outcome::fell;
    std::string enemy; ///< the last
    std::vector<std::string> relics;

    bool operator==(const PastRun&) const = default;
};

template <>
inline constexpr auto names<PastRun::Outcome> = listed("gave_up", "fell", "won");

inline constexpr std::size_t longest_history = 200;

struct Career {
    using Ids = std::set<std::string>;

    int runs = 0;
    int wins = 0;
    int best_stage = 0;
    int ascension = 0; ///< the highest ascension (difficulty) level unlocked

    Ids met = {}; ///< enemies
    Ids beaten = {};
    Ids moves = {};                    ///< seen through to their end, as "pattern/phase/move"
    std::vector<PastRun> history = {}; ///< the newest first

    bool operator==(const Career&) const = default;

    /// Whether the player has seen that move in that phase of that pattern.
    [[nodiscard]] bool knows(const Pattern& pattern, int phase, const EnemyMove& move) const;

    /// Or from anyone.
    [[nodiscard]] bool knows(const EnemyMove& move) const;

    void learn(const Pattern& pattern, int phase, const EnemyMove& move);
};

/// All that either has. A career only grows, so the higher of two values is the newer.
Career merged(Career one, const Career& other);

/// Counts one more run started.
Career after_start(Career career);

/// Updates the career after a run has entered or won a stage. Every call in Phase::triumph counts
/// another win.
Career after_progress(const Tuning& tuning, Career career, const Run& run);

/// Puts the run in the history. One that has been won stays so, however it ends.
Career after_end(Career career, const Run& run, PastRun::Outcome outcome, const std::string& date);

} // namespace colosseum
