// Seeds, the bestiary and the history, as a player meets them.

#include "harness/colosseum_game.hpp"

#include <gmock/gmock.h>

#include <utility>

namespace colosseum {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Records : public testing::Test {
protected:
    void face(std::string_view enemy) {
        colosseum::Run run = start_run(content, content.heroes.at(0), 0, 77);
        run.stage = 2;
        run.enemy = find_by_id(content.enemies, enemy);
        game.resume(run);
    }

    /// Chooses the title menu's item that has these words.
    void choose(const std::string& words) {
        for (int i = 0; i < 12 && game.text().find("> " + words) == std::string::npos; ++i) {
            game.press("cursor_down");
        }
        game.press("confirm");
    }

    const Content& content = harness::colosseum_content();
    harness::ColosseumGame game;
};

TEST_F(Records, ASeedGivesTheSameRunWhateverWasPlayedBefore) {
    game.press("confirm confirm");
    const std::uint64_t first = game.run().rng.state();
    game.press("cancel");
    choose("Restart");
    game.press("cursor_down confirm confirm");
    EXPECT_NE(game.run().seed, 1U) << "the next run draws another";

    game.restart();
    choose("New game");
    game.press("cursor_down confirm");
    EXPECT_THAT(game.text(), HasSubstr("Seed 1 "));
    game.press("confirm");
    EXPECT_EQ(std::pair(game.run().number, game.run().rng.state()), std::pair(3, first));
}

TEST_F(Records, ASeedIsTypedAndCorrectedUpToSixtyFourBits) {
    game.press("confirm next_tab choice7 choice0 choice3 cancel choice9 confirm");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("Seed 709 "), HasSubstr("> Warrior")));
    game.press("next_tab");
    for (int i = 0; i < 25; ++i) {
        game.press("choice9");
    }
    game.press("confirm confirm");
    EXPECT_EQ(game.run().seed, 9'999'999'999'999'999'999U);
}

TEST_F(Records, TheDailySeedIsTheDate) {
    choose("Daily run");
    EXPECT_THAT(game.text(), testing::ContainsRegex("Daily seed 2[0-9]{3}[01][0-9][0-3][0-9] "));
    game.press("confirm");
    EXPECT_TRUE(game.run().is_daily);
}

TEST_F(Records, AFeintHasOnlyItsTellUntilItHasBeenSeenInSomeRun) {
    face("milo");
    EXPECT_THAT(game.text(), HasSubstr("Then: ? > ? > ? > ?"));
    game.press("choice4 unbound choice4 unbound");
    EXPECT_THAT(game.text(), AllOf(HasSubstr(" (?)"), Not(HasSubstr("Feint"))));
    game.press("choice4 unbound");
    face("milo");
    EXPECT_THAT(game.text(), HasSubstr("Then: Cut > Feint > Cut > Jab"));
    game.press("choice4 unbound choice4 unbound");
    EXPECT_THAT(game.text(), HasSubstr("Feints: no blow"));
    game.press("bestiary");
    EXPECT_THAT(game.text(),
                AllOf(HasSubstr("Jab > Cut > Feint > Cut"), HasSubstr("No blow comes.")));
}

TEST_F(Records, ANewMoveComesWithItsHintOnce) {
    face("bato");
    game.press("choice4 unbound");
    EXPECT_THAT(game.text(), HasSubstr("Wind-up: A sure"));
    game.press("choice4 unbound");
    face("bato");
    game.press("choice4 unbound");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("Winds up"), Not(HasSubstr("Wind-up: A sure"))));
}

TEST_F(Records, TheHistoryKeepsADefeatAndPlaysItsSeedAgain) {
    face("tetraites");
    for (int round = 0; round < 50 && game.text().find("D E F E A T") == std::string::npos;
         ++round) {
        game.press("choice1 unbound");
    }
    game.restart();
    choose("History");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("Warrior fell at stage 2"), HasSubstr("Seed 77"),
                                   HasSubstr("Fell to Golden Tetraites.")));
    game.press("confirm confirm");
    EXPECT_EQ(game.run().seed, 77U);
}

TEST_F(Records, TwoWindowsHistoriesMergeAndAWinStaysAWin) {
    colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
    Career one = after_end({}, run, PastRun::Outcome::won, "");
    run.stage = 40;
    one = after_end(one, run, PastRun::Outcome::fell, "");
    Career other;
    for (run.number = 1; std::cmp_less(run.number, longest_history); ++run.number) {
        other = after_end(other, run, PastRun::Outcome::gave_up, "");
    }
    const Career both = read_career({"career", write_career(merged(one, other))});
    ASSERT_EQ(both.history.size(), longest_history);
    EXPECT_EQ(std::pair(both.history.back().outcome, both.history.back().stage),
              std::pair(PastRun::Outcome::won, 40));
    EXPECT_EQ(after_end(both, run, PastRun::Outcome::fell, "").history.size(), longest_history);
}

} // namespace
} // namespace colosseum
