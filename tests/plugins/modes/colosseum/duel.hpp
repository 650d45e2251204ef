// Test fixture: a fight, with no screen.
#pragma once

#include "harness/colosseum_game.hpp"
#include "support/text/text.hpp"

#include <gmock/gmock.h>

namespace colosseum {

inline constexpr Move sure_attack{MoveType::attack, Risk::safe};
inline constexpr Move sure_defence{MoveType::defend, Risk::safe};
inline constexpr Move normal_attack{MoveType::attack, Risk::normal};
inline constexpr Move risky_attack{MoveType::attack, Risk::risky};
inline constexpr Move normal_defence{MoveType::defend, Risk::normal};
inline constexpr Move risky_defence{MoveType::defend, Risk::risky};

/// Two like fighters of 100 health, 20 attack and 12 defence.
class Duel : public testing::Test {
protected:
    void start(Move habit) { start(content.plain_moves[habit.deed][habit.risk]->id); }

    /// `moves` and `talents` are ids, parted by spaces.
    void start(std::string_view moves, std::string_view talents = "") {
        pattern.phases = {{.steps = steps_of(moves)}};
        Talents skills;
        Talents relics;
        for (const std::string_view id : support::words_of(talents)) {
            const Talent* skill = find_by_id(content.skills, id);
            (skill != nullptr ? skills : relics)
                .push_back(skill != nullptr ? skill : find_by_id(content.relics, id));
        }
        battle = {{}, battle.rng};
        for (Fighter& fighter : battle.fighters.values) {
            fighter.stats = {{100, 20, 12, 0, 0}};
            fighter.health = 100;
        }
        battle.pattern = &pattern;
        battle.build = std::make_shared<Build>(skills, relics);
        begin_round(tuning, battle);
    }

    [[nodiscard]] std::vector<Pattern::Step> steps_of(std::string_view moves) const {
        std::vector<Pattern::Step> steps;
        for (const std::string_view id : support::words_of(moves)) {
            steps.push_back({{find_by_id(content.moves, id)}});
        }
        return steps;
    }

    /// Plays a round in which the player's move works or fails, and begins the next.
    void rigged(Move move, bool works = true) {
        player().stats[Stat::luck] = works ? 100 : -1000;
        round(move);
        player().stats[Stat::luck] = 0;
        if (!battle.is_over()) {
            begin_round(tuning, battle);
        }
    }

    std::vector<Event::Kind> round(Move move) {
        events = play_round(tuning, battle, move);
        std::vector<Event::Kind> kinds;
        for (const Event& event : events) {
            kinds.push_back(event.kind);
        }
        return kinds;
    }

    void throw_at_enemy(Status status, int turns, int damage = 0) {
        thrown.afflictions = {};
        thrown.afflictions[status] = {100, turns, damage};
        use_consumable(tuning, battle, thrown);
    }

    /// Of 10,000 tries, in percent.
    static double how_often(const std::function<bool()>& attempt) {
        int times = 0;
        for (int i = 0; i < 10'000; ++i) {
            times += attempt() ? 1 : 0;
        }
        return times / 100.0;
    }

    Fighter& player() { return battle.fighters[Side::player]; }
    Fighter& enemy() { return battle.fighters[Side::enemy]; }

    const Content& content = harness::colosseum_content();
    Tuning tuning = content.tuning;
    Pattern pattern;
    Battle battle;
    Events events;
    ItemKind thrown;
};

} // namespace colosseum
