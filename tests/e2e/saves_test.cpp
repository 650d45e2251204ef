// Saves and the title screen, through the real program.

#include "base/text.hpp"
#include "e2e/live_game.hpp"
#include "harness/freedoom.hpp"

#include <csignal>

namespace harness {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* training_saves = ".local/share/agdoom/saves/training/";

class Saves : public LiveGame {
protected:
    Outcome play(const std::string& script, const std::string& flags) {
        home.write("run.txt", script);
        return run(home, agd::split("--headless --script run.txt --trace trace " + flags));
    }

    /// Plays on past a quick save, and expects --load to do the same from there.
    void expect_the_same_after_loading(const std::string& before, const std::string& wad_flags,
                                       const std::string& start_flags) {
        const std::string after = "40 forward fire\n1 use\n1 gravity\n90 turn_left boost fire\n200";
        ASSERT_EQ(play(before + "\n1 quicksave\n" + after, wad_flags + ' ' + start_flags).err, "");
        const std::string unbroken = home.read("trace");
        ASSERT_EQ(play(after, wad_flags + " --load 1").err, "");
        EXPECT_EQ(ticks(), 332);
        EXPECT_TRUE(unbroken.ends_with(home.read("trace")));
    }
};

TEST_F(Saves, LoadGoesOnFromAQuickSaveAsTheUnbrokenRunDid) {
    expect_the_same_after_loading("90 forward\n1 use\n20 fire", "", "--seed 5");
    const Json save = Json::parse(home.read(std::string{training_saves} + "save_slot_1.json"));
    EXPECT_FALSE(save.at("level").at("movers").empty()) << "the door must have been moving";
}

TEST_F(Saves, LoadTakesTheMapTheSkillAndTheSeedFromTheSave) {
    REQUIRE_FREEDOOM();
    home.show_wads();
    expect_the_same_after_loading("150 forward run fire\n1 use\n100 forward fire",
                                  "--iwad freedoom1.wad", "--warp E2M2 --skill 1 --seed 9");
}

TEST_F(Saves, LoadNamesWhatIsWrongWithTheSlot) {
    const auto expect_refusal = [&](const std::string& slot, int status, const char* pattern) {
        const Outcome outcome = play("1", "--load " + slot);
        EXPECT_EQ(outcome.status, status) << slot;
        EXPECT_THAT(outcome.err, ContainsRegex(pattern));
    };
    expect_refusal("3", 1, "save_slot_3.json: the slot is empty");
    expect_refusal("9", 2, "a slot from 0 to 8, auto or quick");
    home.write(std::string{training_saves} + "save_slot_1.json", R"({"format": "agd)");
    expect_refusal("quick", 1, "save_slot_1.json: the save is damaged");
}

TEST_F(Saves, ASaveMadeOnQuittingIsContinuedFromTheTitle) {
    REQUIRE_FREEDOOM();
    launch({"--iwad", freedoom()});
    ASSERT_TRUE(game->wait_for("> New game"));
    ASSERT_TRUE(type_and_see("\r", "> AntigravitY"));
    ASSERT_TRUE(type_and_see("ss\r", "SKILL"));
    ASSERT_TRUE(type_and_see("\r", "HEALTH"));
    ASSERT_TRUE(type_and_see("g", "ZERO-G"));
    EXPECT_EQ(state("vx"), 0) << "the keys that worked the menu must not move the player";
    EXPECT_EQ(state("vy"), 0);
    ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
    game->type("\x1b[A\r\x1b[B\r");
    ASSERT_EQ(game->wait_for_exit(), 0);

    launch({"--iwad", freedoom()});
    ASSERT_TRUE(game->wait_for("> Continue"));
    ASSERT_TRUE(type_and_see("\r", "ZERO-G"));
    ASSERT_TRUE(let_ticks_pass(1));
    EXPECT_THAT(home.read("trace"), HasSubstr("E2M1"));
}

TEST_F(Saves, AScriptWritesOnlyItsOwnQuickSave) {
    ASSERT_EQ(play("5\n1 quicksave", "").status, 0);
    EXPECT_EQ(home.read(std::string{training_saves} + "save_slot_0.json"), "");
    EXPECT_NE(home.read(std::string{training_saves} + "save_slot_1.json"), "");
}

TEST_F(Saves, OneThatFailsEndsAHeadlessRunWithItsCause) {
    home.write(".local/share/agdoom/saves", "in the way");
    const Outcome outcome = play("5\n1 quicksave\n5", "");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("save_slot_1.json: cannot write it"));
}

TEST_F(Saves, AGameThatIsCutOffIsContinuedWhereItStood) {
    REQUIRE_FREEDOOM();
    const std::vector<std::function<void()>> endings{
        [&] { game->hang_up(); },
        [&] { game->signal(SIGTERM); },
        [&] { game->type("\x03"); },
        [&] {
            game->type("\x1a");
            ASSERT_TRUE(game->wait_for_stop());
            game->hang_up();
            game->signal(SIGHUP); // as a shell does to its stopped jobs
            game->signal(SIGCONT);
        },
    };
    for (const auto& cut_off : endings) {
        std::filesystem::remove_all(home.path(".local/share/agdoom/saves"));
        ASSERT_TRUE(start({"--iwad", freedoom(), "--warp", "E1M1"}));
        ASSERT_TRUE(type_and_see("g", "ZERO-G"));
        cut_off();
        ASSERT_TRUE(game->wait_until([&] {
            return !home.read(".local/share/agdoom/saves/freedoom1/save_slot_9.json").empty();
        })) << &cut_off - endings.data();

        launch({"--iwad", freedoom()});
        ASSERT_TRUE(game->wait_for("> Continue"));
        EXPECT_TRUE(type_and_see("\r", "ZERO-G"));
    }
}

} // namespace
} // namespace harness
