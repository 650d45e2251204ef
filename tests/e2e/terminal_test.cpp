// The real program on a pty: taking the terminal, fitting it, and handing it back.

#include "base/text.hpp"
#include "e2e/live_game.hpp"

#include <csignal>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;
using Display = LiveGame;

TEST_F(Display, TakesTheAlternateScreenAndHidesTheCursor) {
    ASSERT_TRUE(start());
    EXPECT_TRUE(game->screen().modes().alternate_screen);
    EXPECT_FALSE(game->screen().modes().cursor_visible);
    EXPECT_FALSE(game->screen().modes().mouse);
    EXPECT_TRUE(game->is_raw());
}

TEST_F(Display, HudIsRealText) {
    ASSERT_TRUE(start());
    for (const char* words : {"AMMO", "ARMOR", "KEYS", "FUEL", "NORMAL", "No Doom WAD was found"}) {
        EXPECT_TRUE(game->wait_for(words)) << words;
    }
}

TEST_F(Display, KoreanTextOverAMovingPictureMatchesTheScreenshot) {
    launch({"--set", "ui.language=ko", "--script", home.write("run.txt", "1 gravity\n9 turn_left"),
            "--screenshot", "end.txt"});
    ASSERT_EQ(game->wait_for_exit(), 0);
    Emulator last_frame{agd::reference_screen};
    last_frame.feed(game->output().substr(0, game->output().rfind("\x1b[<u")));
    EXPECT_THAT(last_frame.text(), HasSubstr("중력"));
    EXPECT_EQ(last_frame.text(), home.read("end.txt"));
}

TEST_F(Display, StillPictureSendsNothing) {
    ASSERT_TRUE(start());
    EXPECT_TRUE(game->wait_until([&] {
        const std::size_t sent = game->output().size();
        return let_ticks_pass(5) && game->output().size() == sent;
    }));
}

TEST_F(Display, FollowsResizes) {
    ASSERT_TRUE(start({"--screenshot", "end.txt"}));
    for (const agd::Size size : {agd::Size{132, 50}, agd::smallest_screen, agd::Size{70, 30}}) {
        game->resize(size);
        const auto hud_is_at_the_bottom = [&] {
            const std::string text = game->screen().text();
            const auto below = text.substr(std::min(text.find("HEALTH"), text.size()));
            return !below.empty() && std::ranges::count(below, '\n') <= 6;
        };
        ASSERT_TRUE(let_ticks_pass(3) && game->wait_until(hud_is_at_the_bottom))
            << game->screen().text();
    }
    ASSERT_EQ(quit(), 0);
    EXPECT_EQ(agd::to_glyphs(home.read("end.txt")).size(), (70U + 1) * 30);
}

TEST_F(Display, BelowTheSmallestSizeItPausesAndSaysSo) {
    ASSERT_TRUE(start());
    game->resize({59, 20});
    ASSERT_TRUE(game->wait_for("It is 59x20"));
    EXPECT_TRUE(game->wait_for("Enlarge it to 60x20"));
    const auto paused_at = ticks();
    game->resize({60, 19});
    ASSERT_TRUE(game->wait_for("It is 60x19"));
    game->idle(200);
    EXPECT_EQ(ticks(), paused_at);

    game->resize({60, 20});
    EXPECT_TRUE(game->wait_for("HEALTH"));
    EXPECT_TRUE(let_ticks_pass(2));
}

TEST_F(Display, SmallTerminalIsAskedOnceToGrow) {
    launch({}, {80, 50});
    ASSERT_TRUE(game->wait_for("HEALTH"));
    game->resize({2, 2});
    ASSERT_TRUE(game->wait_for("Pa\nIt"));
    EXPECT_THAT(game->output(), HasSubstr("\x1b[8;50;100t"));
    EXPECT_EQ(game->output().find("\x1b[8;50;100t"), game->output().rfind("\x1b[8;50;100t"));
}

TEST_F(Display, WorksInATerminalThatAnswersNothingAndHasNoTerminfoEntry) {
    home.environment["TERM"] = "teletype-of-the-future";
    launch();
    game->answers_queries = false;
    ASSERT_TRUE(game->wait_for("HEALTH"));
    EXPECT_EQ(quit(), 0);
    EXPECT_EQ(game->damage(), "");
}

TEST_F(Display, DumbTerminalIsRefusedUntouched) {
    home.environment["TERM"] = "dumb";
    launch();
    EXPECT_EQ(game->wait_for_exit(), 1);
    EXPECT_THAT(game->output(), HasSubstr("TERM=dumb"));
    EXPECT_THAT(game->output(), Not(HasSubstr("\x1b")));
}

TEST_F(Display, NoColorIsObeyedUnlessTheConfigAsksForColour) {
    home.environment["NO_COLOR"] = "1";
    ASSERT_TRUE(start());
    EXPECT_THAT(game->output(), Not(HasSubstr(";48;")));
    ASSERT_TRUE(start({"--set", "video.colors=truecolor"}));
    EXPECT_THAT(game->output(), HasSubstr("48;2;"));
}

TEST_F(Display, ControlsInAConfigOrAFileNameNeverReachTheTerminal) {
    home.write("\x1b]0;name\a", R"("\u001b]0;key\u0007" = 1)");
    ASSERT_TRUE(start({"--config", "\x1b]0;name\a"}));
    EXPECT_TRUE(game->wait_for(R"(\x1b]0;name\x07:1: there is no setting \x1b]0;key\x07)"));
    EXPECT_THAT(game->output(), Not(HasSubstr("\x1b]")));
}

TEST_F(Display, SaysSoWhenNoSoundBackendWorks) {
    home.environment["PATH"] = home.path("bin"); // where there is no aplay
    Pty silent{home, {"--set", "sound.backend=aplay"}};
    EXPECT_TRUE(silent.wait_for("No sound"));
}

class Restored : public LiveGame {
protected:
    void expect_clean_end(int status) {
        EXPECT_EQ(game->wait_for_exit(), status);
        EXPECT_EQ(game->damage(), "");
    }

    /// The next renderer after block is the one that crashes.
    [[nodiscard]] bool set_off_crash(const std::string& way) {
        const bool started = start({"--plugin-dir", home.install_plugin("crash"), "--renderer",
                                    "block", "--set", "plugin.crash.by=" + way});
        game->type("\x1b[15~");
        return started;
    }

    [[nodiscard]] bool suspend(std::string_view ctrl_z = "\x1a") {
        game->type(ctrl_z);
        return game->wait_for_stop();
    }

    void expect_kill_to_work() {
        game->signal(SIGTERM);
        game->resume(Pty::Place::background); // as a shell's kill does
        expect_clean_end(128 + SIGTERM);
    }

    void expect_play_after_resuming() {
        const std::size_t sent = game->output().size();
        game->resume(Pty::Place::foreground);
        ASSERT_TRUE(game->wait_until(
            [&] { return game->output().find("HEALTH", sent) != std::string::npos; }));
        EXPECT_THAT(game->output().substr(sent), HasSubstr("\x1b[>15u"));
        EXPECT_TRUE(game->screen().modes().alternate_screen);
        EXPECT_FALSE(game->screen().modes().cursor_visible);
        EXPECT_TRUE(game->is_raw());
        EXPECT_TRUE(let_ticks_pass(2));
    }
};

TEST_F(Restored, OnQuit) {
    ASSERT_TRUE(start());
    ASSERT_NE(game->damage(), "") << "the check must see a terminal that is in use";
    quit();
    expect_clean_end(0);
}

TEST_F(Restored, OnCtrlC) {
    ASSERT_TRUE(start());
    game->type("\x03");
    expect_clean_end(128 + SIGINT);
}

TEST_F(Restored, OnEachSignalThatEndsAProgram) {
    for (const int signal : {SIGTERM, SIGHUP, SIGQUIT, SIGUSR1}) {
        ASSERT_TRUE(start());
        game->signal(signal);
        expect_clean_end(128 + signal);
    }
}

TEST_F(Restored, OnACrashInAPlugin) {
    for (const auto& [way, signal] : {std::pair{"faulting", SIGSEGV},
                                      {"aborting", SIGABRT},
                                      {"recursing", SIGSEGV},
                                      {"jumping", SIGSEGV},
                                      {"exiting", SIGABRT}}) {
        SCOPED_TRACE(way);
        ASSERT_TRUE(set_off_crash(way));
        expect_clean_end(128 + signal);
        EXPECT_THAT(game->screen().text(), HasSubstr("in the plugin crash ("));
    }
}

TEST_F(Restored, OnCtrlCWhileAPluginHangs) {
    ASSERT_TRUE(set_off_crash("hanging"));
    ASSERT_TRUE(game->wait_until(
        [&] { return home.read(".local/state/agdoom/agdoom.log").ends_with("hanging\n"); }));
    game->type("\x03");
    expect_clean_end(128 + SIGINT);
}

TEST_F(Restored, BeforeAnErrorInPlayIsTold) {
    game = std::make_unique<Pty>(home, Command{"--nosound", "--trace", "/dev/full"});
    expect_clean_end(1);
    EXPECT_THAT(game->screen().text(), HasSubstr("agdoom: /dev/full: cannot write it"));
}

TEST_F(Restored, OnCtrlZAndTakenAgainOnResume) {
    ASSERT_TRUE(start());
    for (const char* ctrl_z : {"\x1a", "\x1b[122;5u"}) {
        ASSERT_TRUE(suspend(ctrl_z));
        EXPECT_EQ(game->damage(), "");
        expect_play_after_resuming();
    }
    quit();
    expect_clean_end(0);
}

TEST_F(Restored, WhenAGameSentToTheBackgroundIsKilled) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(suspend());
    game->resume(Pty::Place::background);
    ASSERT_TRUE(game->wait_for_stop());
    expect_kill_to_work();
}

TEST_F(Restored, OnSigtstpAndLeftAloneInTheBackground) {
    ASSERT_TRUE(start());
    game->signal(SIGTSTP);
    ASSERT_TRUE(game->wait_for_stop());
    game->resume(Pty::Place::background);
    ASSERT_TRUE(game->wait_for_stop());
    EXPECT_EQ(game->damage(), "");
    expect_play_after_resuming();
}

TEST_F(Restored, WhenASuspendedGameIsKilled) {
    ASSERT_TRUE(start());
    ASSERT_TRUE(suspend());
    expect_kill_to_work();
}

TEST_F(Restored, AfterAStopThatGaveNoWarning) {
    ASSERT_TRUE(start());
    game->signal(SIGSTOP);
    ASSERT_TRUE(game->wait_for_stop());
    expect_play_after_resuming();
    quit();
    expect_clean_end(0);
}

TEST_F(Display, ClosingTheWindowEndsTheGameAndCompletesTheRecord) {
    ASSERT_TRUE(start({"--record", "run.txt"}));
    game->hang_up();
    EXPECT_EQ(game->wait_for_exit(), 128 + SIGHUP);
    EXPECT_THAT(home.read("run.txt"), testing::EndsWith('\n' + std::to_string(ticks()) + '\n'));
}

} // namespace
} // namespace harness
