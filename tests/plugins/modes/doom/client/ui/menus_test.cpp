// The title and the menus, worked by keys alone.

#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"

#include <gmock/gmock.h>

#include <chrono>

namespace harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Title : public testing::Test {
protected:
    static std::string two_episodes() {
        Lumps lumps = tiny_game();
        std::ranges::copy(two_rooms("E2M1"), std::back_inserter(lumps));
        return wad_of(lumps, "IWAD");
    }

    /// Saves a game with this much health, so many hours ago, and goes back to the title.
    void leave_save(int slot, int health, int hours_ago) {
        game.session().start("E2M1", 3);
        game.stats().hp = health;
        game.session().save(slot, "");
        game.session().load(slot); // which makes no autosave
        std::filesystem::last_write_time(game.plugin_host().folder().path(file_of(slot)),
                                         std::filesystem::file_time_type::clock::now() -
                                             std::chrono::hours{hours_ago});
        game.world().exit = doom::Exit::normal;
        game.play("30|1 use");
    }

    static std::string file_of(int slot) {
        return "saves/game/save_slot_" + std::to_string(slot) + ".json";
    }

    Scratch scratch;
    Playground game{Arguments{{"iwad", scratch.write("game.wad", two_episodes())}}};
};

TEST_F(Title, HasAMenuThatCannotBeShutOverAMovingView) {
    const auto before = Snapshot{game}.colors();
    EXPECT_EQ(press(game, "escape"), AGD_MODE_RUNNING);
    game.play("35 forward fire quicksave");
    EXPECT_NE(Snapshot{game}.colors(), before);
    EXPECT_THAT(
        words_on_screen(game),
        AllOf(HasSubstr("> New game Training Load Mods Options Help Colosseum's Choice Quit"),
              Not(HasSubstr("HEALTH")), Not(HasSubstr("Continue"))));
    EXPECT_EQ(doom::newest_of(game.session().slots()), std::nullopt);
    EXPECT_EQ(choose(game, {"Quit"}), AGD_MODE_QUIT);
}

TEST_F(Title, FitsTheSmallestScreenWithEveryItem) {
    leave_save(2, 50, 1);
    EXPECT_THAT((Snapshot{game, agd::smallest_screen}.text()),
                AllOf(HasSubstr("AntigravitY"), HasSubstr("Continue"), HasSubstr("Quit")));
}

TEST_F(Title, NewGameAsksForTheEpisodeAndTheSkill) {
    EXPECT_EQ(choose(game, {"New game", "Episode 2", "Slaughter"}), AGD_MODE_RUNNING);
    EXPECT_FALSE(game.session().is_at_title());
    EXPECT_EQ(game.world().map.name, "E2M1");
    EXPECT_EQ(game.world().skill, 4);
    EXPECT_TRUE(game.find("zombieman"));
    choose(game, {"New game", "Training", "Stroll"});
    EXPECT_EQ(game.world().map.name, "TRAINING");
}

TEST_F(Title, KeysStillDownFromItsMenuDoNothingUntilPressedAgain) {
    choose(game, {"New game", "Episode 1", "Battle"});
    const doom::Vec3 start = game.position();
    game.play("10 boost back|10 back?|10 back");
    EXPECT_EQ(game.position(), start);
    game.play("2|10 boost");
    EXPECT_GT(game.position().z, start.z);
}

TEST_F(Title, ContinueLoadsTheNewestSave) {
    leave_save(2, 20, 3);
    leave_save(5, 50, 1);
    leave_save(7, 70, 2);
    choose(game, {"Continue"});
    EXPECT_EQ(game.stats().hp, 50);
}

TEST_F(Title, LoadListsTheSlotsAndSaysWhyOneCannotBeRead) {
    leave_save(2, 20, 1);
    game.plugin_host().folder().write(file_of(3), "{");
    choose(game, {"Load"});
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr("Quick save empty"), HasSubstr("Slot 2 E2M1"),
                      HasSubstr("Slot 3 cannot be read")));
    EXPECT_THROW(select(game, "Slot 4"), std::runtime_error);
    choose(game, {"Slot 3"});
    EXPECT_THAT(words_on_screen(game), HasSubstr("damaged"));
    EXPECT_TRUE(game.session().is_at_title());
    choose(game, {"Slot 2"});
    EXPECT_EQ(game.stats().hp, 20);
}

TEST(Menu, EscapeGoesBackAPageAtATimeAndTheGameWaitsUntilTheLast) {
    Playground game{"@"};
    EXPECT_EQ(choose(game, {"Options", "Keys"}), AGD_MODE_WAITING);
    EXPECT_EQ(press(game, "escape"), AGD_MODE_WAITING);
    EXPECT_EQ(press(game, "escape"), AGD_MODE_WAITING);
    EXPECT_THAT(words_on_screen(game), HasSubstr("> Options"));
    EXPECT_EQ(press(game, "escape"), AGD_MODE_RUNNING);
}

TEST(Menu, SavingOverASlotAsksFirst) {
    Playground game{"@"};
    choose(game, {"Save", "Slot 4"});
    EXPECT_EQ(press(game, "enter"), AGD_MODE_RUNNING);
    EXPECT_THAT(words_on_screen(game), HasSubstr("Saved: Slot 4"));
    for (const auto& [answer, health] : {std::pair{"escape", 100}, {"enter", 40}}) {
        game.stats().hp = 40;
        choose(game, {"Save", "Slot 4"});
        EXPECT_THAT(words_on_screen(game), HasSubstr("Enter replaces this save"));
        press(game, answer);
        game.session().load(4);
        EXPECT_EQ(game.stats().hp, health);
    }
}

TEST(Menu, SaveAndQuitStaysIfTheSaveFails) {
    Playground game{"@"};
    const std::string obstacle = game.plugin_host().folder().write("saves", "");
    EXPECT_EQ(choose(game, {"Quit", "Quick save and quit"}), AGD_MODE_WAITING);
    EXPECT_THAT(words_on_screen(game), HasSubstr("cannot"));
    std::filesystem::remove(obstacle);
    EXPECT_EQ(choose(game, {"Quick save and quit"}), AGD_MODE_QUIT);
    EXPECT_EQ(doom::newest_of(game.session().slots()), doom::quick_slot);
}

class Options : public testing::Test {
protected:
    Options() { choose(game, {"Options"}); }

    void adjust(const std::string& label, const std::string& key, int times = 1) {
        select(game, label);
        for (int i = 0; i < times; ++i) {
            press(game, key);
        }
    }

    std::string config() { return game.plugin_host().folder().read("config.toml"); }

    Playground game{"@"};
};

TEST_F(Options, AreWrittenIntoTheConfigAmongItsComments) {
    game.plugin_host().folder().write(
        "config.toml", "# Mine\n[video]\ngamma = 1 # dim room\n\n[input]\n# none yet\n");
    adjust("Brightness", "right", 2);
    adjust("Always run", "enter");
    EXPECT_THAT(config(),
                AllOf(testing::StartsWith("# Mine\n[video]\ngamma = 1.2 # dim room\n\n[input]\n"),
                      HasSubstr("# none yet\n"), HasSubstr("always_run = true\n")));
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr("Brightness 1.2"), HasSubstr("Always run on")));
}

TEST_F(Options, ASliderStopsAtItsEndAndAChoiceGoesRound) {
    adjust("Effects volume", "left", 12);
    adjust("Renderer", "right");
    EXPECT_THAT(config(), AllOf(testing::ContainsRegex("volume = 0(\\.0)?\n"),
                                HasSubstr("renderer = "), Not(HasSubstr("gritty"))));
    adjust("Renderer", "left");
    EXPECT_THAT(config(), HasSubstr("renderer = \"gritty\""));
}

TEST_F(Options, TheTurnSpeedTakesEffectAtOnce) {
    Playground usual{"@"};
    adjust("Turn speed", "right", 3);
    usual.play("10 turn_left");
    game.play("10 turn_left");
    EXPECT_GT(game.player<doom::Transform>().angle, usual.player<doom::Transform>().angle);
}

TEST_F(Options, TheLanguageChangesOnEveryPageAtOnce) {
    adjust("Language", "right");
    const support::Strings korean{game.plugin_host().host(), "doom/strings"};
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr(korean.get("options.gamma")), Not(HasSubstr("Brightness"))));
    press(game, "escape");
    EXPECT_THAT(words_on_screen(game),
                AllOf(HasSubstr(korean.get("menu.resume")), Not(HasSubstr("Resume"))));
}

TEST_F(Options, AConfigThatIsBrokenIsToldAndLeftAlone) {
    game.plugin_host().folder().write("config.toml", "[video\n");
    adjust("Flashes", "enter");
    EXPECT_THAT(words_on_screen(game), HasSubstr("not valid TOML"));
    EXPECT_EQ(config(), "[video\n");
}

TEST_F(Options, AKeyCanBeTakenFromAnotherActionAndGivenBack) {
    choose(game, {"Keys", "Next gravity"});
    EXPECT_THAT(words_on_screen(game), HasSubstr("Press the new key for: Next gravity"));
    press(game, "f1");
    EXPECT_THAT(words_on_screen(game), HasSubstr("> Next gravity F1"));
    EXPECT_THAT(game.actions().keys_of("help"), testing::ElementsAre("?"));
    EXPECT_THAT(config(), HasSubstr(R"(gravity = ["f1"])"));
    press(game, "left");
    EXPECT_THAT(words_on_screen(game), HasSubstr("> Next gravity G"));
    EXPECT_THAT(game.actions().keys_of("help"), testing::ElementsAre("f1", "?"));
}

TEST_F(Options, EscapeLeavesAKeyAsItWas) {
    choose(game, {"Keys", "Fire"});
    press(game, "escape");
    EXPECT_THAT(words_on_screen(game), HasSubstr("> Fire F Ctrl"));
    EXPECT_EQ(config(), "");
}

TEST(Rebinding, CannotTakeTheMenusOwnKey) {
    Playground game{"@", "", {{"set", "keys.menu=m"}}};
    press(game, "m");
    choose(game, {"Options", "Keys", "Fire"});
    press(game, "m");
    EXPECT_THAT(game.actions().keys_of("menu"), testing::ElementsAre("m"));
}

} // namespace
} // namespace harness
