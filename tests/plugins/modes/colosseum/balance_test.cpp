// The colosseum's balance, over 10,000 seeded runs a policy. Each test prints its figures.

#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"

#include <gmock/gmock.h>

namespace colosseum {
namespace {

using harness::play_runs;
using harness::Policy;

constexpr int runs_a_policy = 10'000;

/// It prefers the relics and skills that did best in other runs, where they were taken at random.
Policy informed_reader() {
    const harness::Record trial = play_runs(harness::colosseum_content(), {}, 1500, 0, 1'000'000);
    Policy policy;
    for (const auto& [talent, count] : trial.by_talent) {
        policy.ratings[talent] = count.rate();
    }
    return policy;
}

TEST(Balance, OneWhoReadsPatternsWinsWithEveryClassMoveAndBuild) {
    const harness::Record record =
        play_runs(harness::colosseum_content(), informed_reader(), runs_a_policy);
    fmt::print("reader: wins {:.3f}, median stage {}, a skill in {:.2f} of turns\n",
               record.all.rate(), record.median_stage(), 1.0 * record.skills_used / record.turns);
    EXPECT_NEAR(record.all.rate(), 0.4, 0.1);
    for (const auto& [hero, count] : record.by_hero) {
        fmt::print("{} wins {:.3f}\n", hero->id, count.rate());
        for (const auto& [other, its] : record.by_hero) {
            EXPECT_NEAR(count.rate(), its.rate(), 0.1) << hero->id << " and " << other->id;
        }
    }
    for (const MoveType deed : every<MoveType>) {
        for (const Risk risk : every<Risk>) {
            const double share = 1.0 * record.moves[deed][risk] / record.turns;
            fmt::print("{} {} is best in {:.3f}\n", name_of(risk), name_of(deed), share);
            EXPECT_GE(share, 0.05);
        }
    }
    for (const auto& [talent, count] : record.by_talent) {
        const double share = 1.0 * count.wins / record.all.wins;
        fmt::print("{} is in {:.2f} of wins, and wins {:.2f}\n", talent->id, share, count.rate());
        EXPECT_LE(share, 0.6) << talent->id;
    }
    for (const auto& [enemy, count] : record.fights) {
        fmt::print("{} kills {:.3f}\n", enemy->id, 1 - count.rate());
    }
}

TEST(Balance, TheTutorialGoesFiveStagesFurtherThanNormalAttacksAndNoOneButtonWins) {
    const Content& content = harness::colosseum_content();
    const harness::Record taught = play_runs(content, {Policy::Style::tutorial}, runs_a_policy);
    fmt::print("tutorial: wins {:.3f}, median stage {}\n", taught.all.rate(),
               taught.median_stage());
    for (const MoveType deed : every<MoveType>) {
        for (const Risk risk : every<Risk>) {
            const harness::Record record =
                play_runs(content, {Policy::Style::one_button, {deed, risk}}, runs_a_policy);
            fmt::print("{} {}: wins {:.3f}, median stage {}\n", name_of(risk), name_of(deed),
                       record.all.rate(), record.median_stage());
            EXPECT_LT(record.all.rate(), 0.05);
            if (Move{deed, risk} == Move{MoveType::attack, Risk::normal}) {
                EXPECT_GE(taught.median_stage(), record.median_stage() + 5);
            }
        }
    }
}

TEST(Balance, TheLastAscensionIsHardButPossible) {
    const Content& content = harness::colosseum_content();
    EXPECT_NEAR(play_runs(content, {}, 1000, content.tuning.last_ascension()).all.rate(), 0.06,
                0.05);
}

} // namespace
} // namespace colosseum
