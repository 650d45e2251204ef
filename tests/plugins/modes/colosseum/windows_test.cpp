// The saves when the game is open in two windows, and when nobody is at the keys.

#include "harness/colosseum_game.hpp"
#include "harness/gladiator.hpp"

#include <gmock/gmock.h>

namespace colosseum {
namespace {

using testing::HasSubstr;
using testing::Not;

class TwoWindows : public testing::Test {
protected:
    [[nodiscard]] colosseum::Run run_at(int stage) const {
        colosseum::Run run = start_run(content, content.heroes.at(0), 0, 1);
        harness::go_to_stage(content, run, stage);
        return run;
    }

    /// The last fight, saved after the winning blow and before its reward.
    [[nodiscard]] colosseum::Run all_but_won() const {
        colosseum::Run run = run_at(36);
        run.fight = start_battle(content.tuning, run);
        run.fight->fighters[Side::enemy].health = 0;
        return run;
    }

    void open_in_both(const colosseum::Run& run) {
        game.resume(run);
        game.switch_window();
        game.press("confirm");
        game.switch_window();
    }

    void fight_to_the_death() {
        for (int round = 0; round < 200 && !saved_run().empty(); ++round) {
            game.press("choice6 unbound");
        }
        ASSERT_EQ(saved_run(), "");
    }

    std::string saved_run() {
        return game.plugin_host().folder().read(harness::ColosseumGame::run_file);
    }
    std::string career_file() {
        return game.plugin_host().folder().read(harness::ColosseumGame::career_file);
    }
    Career career() { return read_career({"career", career_file()}); }

    const Content& content = harness::colosseum_content();
    harness::ColosseumGame game;
};

TEST_F(TwoWindows, ARunThatDiedInOneDoesNotComeBackFromTheOther) {
    open_in_both(run_at(31));
    fight_to_the_death();
    game.switch_window();
    game.press("choice4");
    EXPECT_EQ(saved_run(), "");
    EXPECT_THAT(game.text(), HasSubstr("This run has ended in another window"));
    game.press("confirm");
    EXPECT_THAT(game.text(), AllOf(HasSubstr("> New game"), Not(HasSubstr("Continue"))));
}

TEST_F(TwoWindows, TheOneThatIsBehindUndoesNoMoveAndCanCatchUp) {
    open_in_both(run_at(1));
    game.press("choice1 unbound");
    const std::string ahead = saved_run();
    game.switch_window();
    game.press("choice4");
    EXPECT_EQ(saved_run(), ahead);
    EXPECT_THAT(game.text(), HasSubstr("Another window has played on"));
    game.press("confirm confirm");
    EXPECT_THAT(game.session().describe(), HasSubstr(R"("round":2)"));
    game.press("choice4");
    EXPECT_NE(saved_run(), ahead);
}

TEST_F(TwoWindows, GivingUpAnOldRunDoesNotDeleteWhatTheOtherHasPlayedSince) {
    game.resume(run_at(1));
    game.switch_window();
    game.press("cursor_down confirm cursor_down");
    ASSERT_THAT(game.text(), HasSubstr("Give up the saved run?"));
    game.switch_window();
    game.press("choice1 unbound");
    const std::string ahead = saved_run();
    game.switch_window();
    game.press("confirm");
    EXPECT_EQ(saved_run(), ahead);
    EXPECT_THAT(game.text(), HasSubstr("Another window has played on"));
}

TEST_F(TwoWindows, ANewRunDoesNotReplaceOneJustBegunInTheOther) {
    game.press("confirm");
    game.switch_window();
    game.press("confirm cursor_right confirm");
    const std::string begun = saved_run();
    game.switch_window();
    game.press("confirm");
    EXPECT_EQ(saved_run(), begun);
    EXPECT_THAT(game.text(), HasSubstr("Another window has played on"));
    EXPECT_EQ(career().runs, 1);
}

TEST_F(TwoWindows, ContinueSaysSoIfTheRunHasEndedSinceTheMenuWasDrawn) {
    game.resume(run_at(31));
    game.switch_window();
    game.switch_window();
    fight_to_the_death();
    game.switch_window();
    game.press("confirm");
    EXPECT_THAT(game.text(), HasSubstr("This run has ended in another window"));
}

TEST_F(TwoWindows, TheCareerKeepsWhatEitherHasEarned) {
    game.press("confirm"); // It reads the career, and waits at the choice of class.
    game.switch_window();
    game.resume(all_but_won());
    game.press("confirm cursor_down confirm"); // It retires.
    ASSERT_EQ(saved_run(), "");
    game.switch_window();
    game.press("confirm");
    EXPECT_EQ(std::tuple(career().runs, career().wins, career().best_stage, career().ascension),
              std::tuple(1, 1, 36, 1));
}

TEST_F(TwoWindows, AWinThatBothSeeIsCountedOnce) {
    colosseum::Run run = all_but_won();
    BattleState fight = run.fight.value_or(BattleState{});
    fight.fighters[Side::enemy].health = 1;
    run.modifiers = {{Stat::attack, 1000, 1000}, {Stat::health, 1000}};
    fight.fighters[Side::player].health = run.health = 1000;
    run.fight = fight;
    game.resume(run);
    game.press("choice1"); // The blow is saved, and is still being shown.
    game.switch_window();
    game.press("confirm");
    ASSERT_EQ(career().wins, 1);
    game.switch_window();
    game.tick();
    game.settle();
    EXPECT_EQ(career().wins, 1);
    EXPECT_THAT(game.text(), HasSubstr("Another window has played on"));
}

using NobodyAtTheKeys = TwoWindows;

TEST_F(NobodyAtTheKeys, ALoadedWinIsSavedOnlyAtTheFirstKeyAndNeverByAScript) {
    const std::string won = write_run(all_but_won());
    game.plugin_host().folder().write(harness::ColosseumGame::run_file, won);
    game.restart({{"load", "0"}, {"replay", ""}});
    game.press("confirm cursor_down confirm");
    game.restart({{"load", "0"}});
    game.tick();
    EXPECT_EQ(saved_run(), won);
    EXPECT_EQ(career_file(), "");
    game.press("unbound");
    EXPECT_THAT(saved_run(), HasSubstr("triumph"));
    EXPECT_EQ(career().wins, 1);
}

TEST_F(NobodyAtTheKeys, ADamagedSaveIsToldOfAndLeftWhereItIs) {
    game.plugin_host().folder().write(harness::ColosseumGame::run_file, "{");
    game.restart({{"load", "0"}, {"replay", ""}});
    game.press("confirm confirm confirm choice1");
    game.restart({{"load", "0"}});
    EXPECT_THAT(game.text(), HasSubstr("Something went wrong"));
    EXPECT_EQ(saved_run(), "{");
}

} // namespace
} // namespace colosseum
