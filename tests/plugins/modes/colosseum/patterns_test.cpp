// The enemies' patterns and tricks, and the answer to each.

#include "plugins/modes/colosseum/duel.hpp"

#include <set>

namespace colosseum {
namespace {

TEST_F(Duel, APatternIsRepeatedAndItsSecondPhaseBeginsAtItsShareOfHealth) {
    start("cover jab");
    pattern.phases.push_back({.below = 50, .fury = 40, .steps = steps_of("cut swing")});
    std::string seen;
    for (int i = 0; i < 6; ++i) {
        seen += battle.intent->id + ' ';
        enemy().health = i == 2 ? 50 : enemy().health;
        rigged(sure_defence);
    }
    EXPECT_EQ(seen, "cover jab cover cut swing cut ");
    EXPECT_EQ(enemy().fury, 40 + 6 * tuning.fury);
}

TEST_F(Duel, OnlyARiskyHitOrAStunBreaksAWindUp) {
    const auto after = [&](Move move, bool works, bool stuns = false) {
        start("wind_up smash jab");
        enemy().conditions[Status::stun].turns = stuns ? 1 : 0;
        rigged(move, works);
        EXPECT_EQ(player().health, 100);
        return battle.intent->id;
    };
    EXPECT_EQ(after(normal_attack, true), "smash");
    EXPECT_EQ(after(risky_attack, false), "smash");
    EXPECT_EQ(after(risky_attack, true), "jab");
    EXPECT_EQ(after(sure_defence, true, true), "jab");
}

TEST_F(Duel, AFeintLeavesWhoeverIsFooledVulnerable) {
    start("feint");
    rigged(normal_defence);
    EXPECT_EQ(std::tuple(player().has(Status::vulnerable), player().armor, player().health),
              std::tuple(true, 6, 100));
    start("feint");
    rigged(sure_attack);
    EXPECT_TRUE(enemy().has(Status::vulnerable) && !player().has(Status::vulnerable));
}

TEST_F(Duel, ACounterAnswersNormalAndRiskyAttacksEvenIfTheyMiss) {
    for (const auto& [move, is_answered] : {std::pair{sure_attack, false},
                                            {normal_attack, true},
                                            {risky_attack, true},
                                            {normal_defence, false}}) {
        start("counter");
        rigged(move, false);
        EXPECT_EQ(player().health < 100, is_answered);
    }
}

TEST_F(Duel, AnyHitStopsATauntOrABandage) {
    start("bind taunt");
    enemy().health = 50;
    rigged(sure_attack);
    rigged(sure_attack);
    EXPECT_EQ(std::pair(enemy().health, enemy().fury), std::pair(30, 2 * tuning.fury));
    rigged(sure_defence);
    rigged(sure_defence);
    EXPECT_EQ(std::pair(enemy().health, enemy().fury), std::pair(60, 45 + 4 * tuning.fury));
}

TEST_F(Duel, AThrustIgnoresArmourAndAMovesStatusIsEscapedByAParry) {
    start("thrust");
    player().armor = 99;
    EXPECT_EQ(threat(tuning, battle).absorbed, 0);
    start("net");
    rigged(normal_defence);
    EXPECT_FALSE(player().has(Status::disarmed));
    rigged(normal_attack);
    EXPECT_TRUE(player().has(Status::disarmed));
}

TEST(Patterns, EachEliteHasItsOwnWithASecondPhaseAndEveryTrickIsInEveryTier) {
    const std::vector<Enemy>& enemies = harness::colosseum_content().enemies;
    std::set<std::pair<int, Trick>> tricks;
    for (const Enemy& enemy : enemies) {
        if (enemy.elite) {
            EXPECT_EQ(enemy.pattern.phases.size(), 2U) << enemy.id;
            EXPECT_EQ(std::ranges::count_if(
                          enemies,
                          [&](const Enemy& other) { return other.pattern.id == enemy.pattern.id; }),
                      1)
                << enemy.id;
        }
        for (const Pattern::Step& step : enemy.pattern.phases.front().steps) {
            tricks.emplace(enemy.tier, step.front().move->trick);
        }
    }
    EXPECT_EQ(tricks.size(), tier_count * every<Trick>.size());
}

} // namespace
} // namespace colosseum
