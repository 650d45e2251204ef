// The real program on a pty: from a terminal's bytes to what happens in the game.

#include "e2e/live_game.hpp"

#include <csignal>

namespace harness {
namespace {

using testing::HasSubstr;
using Keys = LiveGame;

/// A terminal's way to press and release the left arrow, and to press Ctrl+C.
struct Protocol {
    const char* name;
    const char* request;
    const char* press;
    const char* release;
    const char* interrupt;
};

void PrintTo(const Protocol& protocol, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << protocol.name;
}

class Releases : public LiveGame, public testing::WithParamInterface<Protocol> {
protected:
    /// Holds the key, and says whether the view still turns after any guess would have run out.
    bool hold_and_keep_turning() {
        game->type(std::string{GetParam().release} + GetParam().press);
        if (!let_ticks_pass(30)) {
            return false;
        }
        const Json angle = state("angle");
        return game->wait_until([&] { return state("angle") != angle; });
    }
};

TEST_P(Releases, KeyIsHeldFromItsPressToItsRelease) {
    ASSERT_TRUE(start());
    EXPECT_THAT(game->output(), HasSubstr(GetParam().request));
    ASSERT_TRUE(hold_and_keep_turning());
    game->type(GetParam().release);
    EXPECT_TRUE(comes_to_rest("angle"));
    EXPECT_TRUE(type_and_see("\x1bOP", "Key releases are reported"));
}

TEST_P(Releases, LosingFocusPausesAndLetsGoOfTheKey) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(hold_and_keep_turning());
    ASSERT_TRUE(type_and_see("\x1b[O", "PAUSED"));
    game->type("\x1b[I\r");
    EXPECT_TRUE(comes_to_rest("angle"));
}

TEST_P(Releases, CtrlCStillEndsTheGame) {
    ASSERT_TRUE(start());
    game->type(GetParam().interrupt);
    EXPECT_EQ(game->wait_for_exit(), 128 + SIGINT);
    EXPECT_EQ(game->damage(), "");
}

INSTANTIATE_TEST_SUITE_P(Protocols, Releases,
                         testing::Values(Protocol{"kitty", "\x1b[>15u", "\x1b[D", "\x1b[1;1:3D",
                                                  "\x1b[99;5u"},
                                         Protocol{"win32", "\x1b[?9001h", "\x1b[37;75;0;1;0;1_",
                                                  "\x1b[37;75;0;0;0;1_", "\x1b[67;46;3;1;8;1_"}),
                         testing::PrintToStringParamName());

TEST_F(Keys, WithoutReleasesATapTakesAStepAndStops) {
    ASSERT_TRUE(start());
    const Json x = state("x");
    game->type("w");
    ASSERT_TRUE(game->wait_until([&] { return state("x") > x; }));
    EXPECT_TRUE(comes_to_rest("x"));
    EXPECT_LT(state("x"), x.get<double>() + 128) << "it must not take a wall to stop";
    EXPECT_TRUE(type_and_see("?", "No key releases are reported"));
}

TEST_F(Keys, CtrlWithALetterReachesTheGameAndNotTheTerminalDriver) {
    ASSERT_TRUE(start({"--record", "run.txt"}));
    // To the driver these are stop, end of file, erase word, literal next and start.
    for (const char* key : {"\x13", "\x04", "\x17", "\x16", "\x11"}) {
        game->type(key);
        ASSERT_TRUE(let_ticks_pass(30));
    }
    ASSERT_EQ(quit(), 0);
    for (const char* chord :
         {"back fire", "strafe_right fire", "forward fire", "descend fire", "kick fire"}) {
        EXPECT_THAT(home.read("run.txt"), HasSubstr(chord));
    }
}

TEST_F(Keys, PastedTextIsAskedToBeMarkedAndDoesNothing) {
    ASSERT_TRUE(start());
    EXPECT_THAT(game->output(), HasSubstr("\x1b[?2004h"));
    ASSERT_TRUE(type_and_see("\x1b[200~g\x1b[201~\x1b[15~", "Renderer:"));
    EXPECT_EQ(state("gravity"), "normal");
}

TEST_F(Keys, F5CyclesThroughTheRenderers) {
    ASSERT_TRUE(start());
    for (const std::string id : {"pixel", "red_mist", "ascii", "block", "gritty"}) {
        ASSERT_TRUE(type_and_see("\x1b[15~", "Renderer: " + id));
        game->idle(150); // or the next press would pass for a repeat
    }
}

TEST_F(Keys, RendererThatFailsToStartIsReportedAndPlayGoesOn) {
    ASSERT_TRUE(start({"--plugin-dir", home.install_plugin("crash"), "--renderer", "block", "--set",
                       "plugin.crash.by=refusing"}));
    EXPECT_TRUE(type_and_see("\x1b[15~", "not today"));
    EXPECT_TRUE(let_ticks_pass(2));
}

TEST_F(Keys, RebindingMovesAnActionToAnotherKey) {
    home.write(".config/agdoom/config.toml", "[keys]\ngravity = ['x']\n");
    ASSERT_TRUE(start());
    ASSERT_TRUE(type_and_see("g\x1b[15~", "Renderer:"));
    EXPECT_EQ(state("gravity"), "normal");
    EXPECT_TRUE(type_and_see("x", "ZERO-G"));
}

TEST_F(Keys, MenuPausesTheGameAndItsKeysDoNotLeakIntoPlay) {
    ASSERT_TRUE(start({"--set", "keys.gravity=enter"}));
    ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
    const auto paused_at = ticks();
    game->idle(200);
    EXPECT_EQ(ticks(), paused_at);
    game->type("\r");
    ASSERT_TRUE(let_ticks_pass(5));
    EXPECT_EQ(state("gravity"), "normal");
}

TEST_F(Keys, RecordOfLivePlayReplaysToTheSameTrace) {
    ASSERT_TRUE(start({"--record", "run.txt", "--seed", "7"}));
    ASSERT_TRUE(type_and_see("S\x1b[Df g", "ZERO-G"));
    ASSERT_TRUE(let_ticks_pass(10));
    game->type("\x03");
    ASSERT_EQ(game->wait_for_exit(), 128 + SIGINT);
    EXPECT_THAT(home.read("run.txt"), HasSubstr("--seed 7 --nomonsters\n"));
    EXPECT_THAT(home.read("run.txt"), HasSubstr(" gravity\n"));
    EXPECT_THAT(home.read("run.txt"), HasSubstr(" back? "));

    const Outcome replay = run(home, {"--headless", "--seed", "7", "--nomonsters", "--script",
                                      "run.txt", "--trace", "replayed"});
    ASSERT_EQ(replay.status, 0) << replay.err;
    EXPECT_EQ(home.read("replayed"), home.read("trace"));
}

TEST_F(Keys, ScriptPlaysInTheTerminalAndThenQuits) {
    launch({"--script", home.write("run.txt", "1 gravity\n4"), "--screenshot", "end.txt"});
    ASSERT_EQ(game->wait_for_exit(), 0);
    EXPECT_EQ(ticks(), 5);
    EXPECT_THAT(home.read("end.txt"), HasSubstr("ZERO-G"));
    EXPECT_EQ(game->damage(), "");
}

TEST_F(LiveGame, CtrlCQuitsByItsLetterOnDvorakAndByItsPlaceInCyrillic) {
    ASSERT_TRUE(start());
    game->type("\x1b[106::99;5u\x1b[106::99;5:3u");
    ASSERT_TRUE(let_ticks_pass(10)) << "Ctrl+J, in the place of C";
    for (const char* keys :
         {"\x1b[99::105;5u", "\x1b[1089::99;5u", "\x1b[67;23;3;1;8;1_", "\x1b[0;0;3;1;0;1_"}) {
        ASSERT_TRUE(start());
        game->type(keys);
        EXPECT_EQ(game->wait_for_exit(), 128 + SIGINT) << keys + 1;
    }
}

} // namespace
} // namespace harness
