// The routes between the elites, the events, and what a seed decides.

#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"
#include "rules/bargains.hpp"

#include <gmock/gmock.h>

#include <set>

namespace colosseum {
namespace {

class Routes : public testing::Test {
protected:
    /// Puts the run in that event, and returns its choices.
    const std::vector<Bargain>& meet(std::string_view id) {
        run.stage = 2;
        run.routes = {{StageKind::event, nullptr, find_by_id(content.encounters, id)}};
        take_route(content, run, 0);
        return run.encounters.back()->bargains;
    }

    const Content& content = harness::colosseum_content();
    colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
};

TEST_F(Routes, EveryStageButTheFirstAndTheElitesOffersTwoOrThreeThatDiffer) {
    std::set<StageKind> kinds;
    for (int seed = 1; seed <= 40; ++seed) {
        for (run = start_run(content, content.heroes.at(0), 0, seed); run.stage < 36;) {
            next_stage(content, run);
            if (run.stage % 12 == 0) {
                ASSERT_TRUE(run.phase == Phase::battle && run.enemy->elite);
                continue;
            }
            std::set<std::pair<StageKind, const Enemy*>> distinct;
            for (const Route& route : run.routes) {
                kinds.insert(route.kind);
                distinct.emplace(route.kind, route.enemy);
            }
            ASSERT_THAT(run.routes.size(), testing::AnyOf(2, 3));
            ASSERT_EQ(distinct.size(), run.routes.size());
            ASSERT_GT(std::ranges::count(run.routes, kind_of_stage(content.tuning, run.stage),
                                         &Route::kind),
                      0);
        }
    }
    EXPECT_EQ(kinds.size(), every<StageKind>.size() - 1);
}

TEST_F(Routes, ASeedOffersTheSameHoweverTheFightsGo) {
    colosseum::Run other = run;
    for (colosseum::Run* each : {&run, &other}) {
        Battle battle = start_battle(content.tuning, *each);
        for (int i = 0; i < 2 && each == &other; ++i) {
            take_step(content.tuning, *each, battle, {{MoveType::defend, Risk::risky}});
            begin_round(content.tuning, battle);
        }
        win_battle(content, *each, battle);
    }
    EXPECT_EQ(run.offers, other.offers);
    next_stage(content, run);
    next_stage(content, other);
    EXPECT_EQ(run.rng.state(), other.rng.state());
    EXPECT_EQ(run.routes.at(0).enemy, other.routes.at(0).enemy);
}

TEST_F(Routes, AChallengeIsHarderAndGivesARelicAndAnEliteASkillToo) {
    const int plain = start_battle(content.tuning, run).enemy().health;
    for (const StageKind kind : {StageKind::challenge, StageKind::elite}) {
        run.kind = kind;
        run.stage = 1;
        const Battle battle = start_battle(content.tuning, run);
        EXPECT_EQ(battle.enemy().health > plain, kind == StageKind::challenge);
        for (win_battle(content, run, battle); run.phase == Phase::talent;) {
            take_talent(content, run, 0);
        }
        EXPECT_EQ(run.phase, Phase::spoils);
    }
    EXPECT_EQ(std::pair(run.relics.size(), run.skills.size()), std::pair(2UL, 2UL));
    EXPECT_NE(run.relics[0], run.relics[1]);
    EXPECT_EQ(run.skills[1]->hero, "warrior");
}

TEST_F(Routes, AnEventTakesItsPriceAndGivesItsGainOrIsRefused) {
    const std::vector<Bargain>& soothsayer = meet("haruspex");
    EXPECT_EQ(obstacle_to(content, run, soothsayer[1]), Refusal::too_dear);
    run.health = 25;
    EXPECT_EQ(obstacle_to(content, run, soothsayer[0]), Refusal::too_weak);
    run.health = 26;
    ASSERT_TRUE(strike_bargain(content, run, soothsayer[0]));
    EXPECT_EQ(std::pair(run.health, run.talents.size()), std::pair(1, 2UL));
    take_talent(content, run, 1);
    EXPECT_EQ(std::pair(run.stage, run.phase), std::pair(3, Phase::route));

    const Talent* traded = run.relics.at(0);
    strike_bargain(content, run, meet("collector")[0]);
    EXPECT_THAT(run.relics, testing::IsEmpty());
    EXPECT_THAT(run.talents, testing::Not(testing::Contains(traded)));
}

TEST_F(Routes, ABetPaysAsOftenAsItSaysAndEveryChoiceHasAPrice) {
    int wins = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        run.seed = seed;
        run.gold = 30;
        wins += strike_bargain(content, run, meet("dicer")[1]) ? 1 : 0;
        ASSERT_THAT(run.gold, testing::AnyOf(0, 140));
    }
    EXPECT_NEAR(wins, 800, 70);
    for (const Encounter& encounter : content.encounters) {
        for (const auto& [label, price, chance, gain] : encounter.bargains) {
            EXPECT_TRUE(price.gold + price.life + price.favor + price.relics > 0 ||
                        price.stats != Stats{})
                << encounter.id;
        }
    }
}

} // namespace
} // namespace colosseum
