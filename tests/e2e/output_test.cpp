// The real program on a pty: what it makes of the terminal's answers, and of a slow link.

#include "e2e/live_game.hpp"
#include "harness/freedoom.hpp"
#include "harness/laps.hpp"

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class Output : public LiveGame {
protected:
    /// Makes the terminal say something else.
    void swap_answer(const std::string& real, const std::string& pretended) {
        game->edit_answers = [=](std::string& answers) {
            if (const std::size_t at = answers.find(real); at != std::string::npos) {
                answers.replace(at, real.size(), pretended);
            }
        };
    }

    [[nodiscard]] static bool is_seven_bit(std::string_view text) {
        return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    }

    [[nodiscard]] std::string doctor_says(const std::string& real = "",
                                          const std::string& pretended = "") {
        game = std::make_unique<Pty>(home, Command{"--doctor"}, agd::Size{90, 30});
        swap_answer(real, pretended);
        EXPECT_EQ(game->wait_for_exit(), 0);
        EXPECT_EQ(game->damage(), "");
        return game->screen().text();
    }

    const std::string narrow = "\x1b[2;4R";
    const std::string wide = "\x1b[2;7R";
};

TEST_F(Output, ColoursAreChosenByWhatTheTerminalIsKnownToShow) {
    struct Case {
        const char* term;
        const char* colorterm;
        const char* sequence;
    };
    for (const Case& each : {Case{"xterm-256color", "truecolor", "48;2;"},
                             {"xterm-256color", "", "48;5;"},
                             {"xterm-kitty", "", "48;2;"},
                             {"tmux-256color", "", "48;5;"},
                             {"linux", "", ";40m"}}) {
        SCOPED_TRACE(each.term);
        home.environment["TERM"] = each.term;
        home.environment["COLORTERM"] = each.colorterm;
        launch();
        game->answers_queries = false;
        ASSERT_TRUE(game->wait_for("HEALTH"));
        const std::string frames = game->output().substr(game->output().find("\x1b[c"));
        for (const std::string sequence : {"48;2;", "48;5;"}) {
            EXPECT_EQ(frames.find(sequence) != std::string::npos, sequence == each.sequence);
        }
        EXPECT_THAT(frames, HasSubstr(each.sequence));
    }
}

TEST_F(Output, WithoutUtf8EveryRendererSendsAsciiAndKoreanGivesWayToEnglish) {
    home.environment["LANG"] = "ko_KR.EUC-KR";
    for (const char* renderer : {"block", "gritty", "pixel", "red_mist"}) {
        ASSERT_TRUE(start({"--renderer", renderer}));
        ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
        EXPECT_TRUE(is_seven_bit(game->output())) << renderer;
    }
    launch({"--set", "ui.language=ko"});
    ASSERT_TRUE(game->wait_for("????"));
    EXPECT_TRUE(is_seven_bit(game->output()));
}

TEST_F(Output, WithNeitherUtf8NorColourThereIsStillAPicture) {
    home.environment["LANG"] = "C";
    home.environment["NO_COLOR"] = "1";
    ASSERT_TRUE(start({"--renderer", "pixel"}));
    const std::string row = game->screen().line(12);
    EXPECT_LT(std::ranges::count(row, ' '), 50) << game->screen().text();
}

TEST_F(Output, BlocksThatProveDoubleWidthGiveWayToAsciiButKoreanStays) {
    launch();
    swap_answer(narrow, wide);
    EXPECT_TRUE(game->wait_until(
        [&] { return game->screen().shows("HEALTH") && is_seven_bit(game->screen().text()); }));

    launch({"--set", "ui.language=ko"});
    swap_answer(narrow, wide);
    EXPECT_TRUE(game->wait_for("중력"));

    launch({"--set", "video.glyphs=unicode"});
    swap_answer(narrow, wide);
    ASSERT_TRUE(game->wait_for("HEALTH") && let_ticks_pass(5));
    EXPECT_FALSE(is_seven_bit(game->screen().text()));
}

TEST_F(Output, FramesAreSynchronizedOnlyWhereThatIsOffered) {
    ASSERT_TRUE(start());
    EXPECT_THAT(game->output(), Not(HasSubstr("\x1b[?2026h")));

    launch({"--script", home.write("turn", "20 turn_left")});
    swap_answer(narrow, narrow + "\x1b[?2026;2$y");
    ASSERT_EQ(game->wait_for_exit(), 0);
    const std::string& output = game->output();
    const std::size_t last = output.rfind("\x1b[?2026h");
    ASSERT_NE(last, std::string::npos);
    EXPECT_NE(output.find("\x1b[?2026l\x1b[3;", last), std::string::npos);
}

TEST_F(Output, CtrlLRedrawsAll) {
    for (const char* ctrl_l : {"\x0c", "\x1b[108;5u"}) {
        ASSERT_TRUE(start());
        ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
        const std::size_t sent = game->output().size();
        game->type(ctrl_l);
        Emulator fresh{agd::reference_screen};
        std::size_t fed = sent;
        EXPECT_TRUE(game->wait_until([&] {
            fresh.feed(game->output().substr(std::exchange(fed, game->output().size())));
            return fresh.text() == game->screen().text();
        }));
    }
}

TEST_F(Output, APausedMenuUsesNoBytesAndNoProcessorEvenWithSoundAndASlowLink) {
    game = std::make_unique<Pty>(home, Command{"--set", "sound.backend=null"});
    game->link.bits_a_second = 1e6;
    ASSERT_TRUE(game->wait_for("HEALTH"));
    ASSERT_TRUE(type_and_see("\x1b", "PAUSED"));
    EXPECT_TRUE(game->wait_until([&] {
        const auto before = std::pair{game->output().size(), game->cpu_time()};
        game->idle(400);
        return before == std::pair{game->output().size(), game->cpu_time()};
    }));
}

TEST_F(Output, TheGameGoesOnAndLittleIsQueuedWhileTheLinkIsDead) {
    ASSERT_TRUE(start({"--script", home.write("turn", "9999 turn_left")}));
    ASSERT_TRUE(game->wait_until([&] { return game->frames() > 5; }));
    game->link.bits_a_second = 1;
    const int shown = game->frames();
    ASSERT_TRUE(let_ticks_pass(35));
    const auto one_day = std::chrono::steady_clock::now() + std::chrono::hours{9999};
    EXPECT_LT(game->link.receive(one_day).size(), 8 * 20'000U) << "more than a few frames";
    EXPECT_EQ(game->frames(), shown);
}

TEST_F(Output, TheGameGoesOnWhileATerminalThatAnswersNothingReadsNothing) {
    launch({"--script", home.write("turn", "9999 turn_left")});
    game->answers_queries = false;
    ASSERT_TRUE(game->wait_for("HEALTH"));
    const auto goal = ticks() + 50; // far more frames than a pty holds
    for (int i = 0; i < 2000 && ticks() < goal; ++i) {
        usleep(10'000);
    }
    EXPECT_GE(ticks(), goal);
    EXPECT_TRUE(type_and_see("\x1b", "PAUSED"));
}

TEST_F(Output, NoAnswerIsLeftForTheShellToRead) {
    launch({"--script", home.write("turn", "15 turn_left")});
    game->link.bits_a_second = 4e6;
    ASSERT_EQ(game->wait_for_exit(), 0);
    EXPECT_THAT(game->output(), Not(HasSubstr("^["))) << "the terminal echoed an answer";
    EXPECT_THAT(game->output(), HasSubstr("\x1b[<u"));
}

TEST_F(Output, TheDoctorTellsWhatItFoundAndWhatToChange) {
    home.environment.erase("COLORTERM");
    const std::string plain = doctor_says("38:2", "38:5"); // as a terminal with 256 colours says
    for (const char* words :
         {"TERM=xterm-256color", "90x30", "Enlarge", "video.colors=truecolor",
          "blocks one column wide", "no releases", "not synchronized", "ms round"}) {
        EXPECT_THAT(plain, HasSubstr(words));
    }
    const std::string modern =
        doctor_says(narrow, wide + "\x1b[?15u\x1b[?2026;2$y\x1bP>|odd\a(1.0)\x1b\\");
    for (const char* words : {"odd\\x07(1.0)", "Colours     truecolor", "ambiguous-width",
                              "kitty protocol", "Frames      synchronized"}) {
        EXPECT_THAT(modern, HasSubstr(words));
    }
}

TEST_F(Output, TheDoctorSaysWhatItCanWithNoTerminal) {
    home.environment["LANG"] = "C";
    const Outcome outcome = run(home, {"--doctor", "--set", "video.colors=16"});
    EXPECT_EQ(outcome.status, 0);
    for (const char* words : {"LANG=C.UTF-8", "16, as video.colors says", "was not asked"}) {
        EXPECT_THAT(outcome.out, HasSubstr(words));
    }
    EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b")));
}

/// Bytes do not depend on the machine, so the targets for them can be guarded here.
class Bytes : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (freedoom().empty()) {
            GTEST_SKIP() << "Freedoom is not installed";
        }
    }

    static double a_frame(int frames, const std::function<std::string_view()>& next) {
        double bytes = 0;
        for (int i = 0; i < frames; ++i) {
            bytes += static_cast<double>(next().size());
        }
        return bytes / frames;
    }
};

TEST_P(Bytes, AMovingFrameKeepsToItsBudget) {
    Laps truecolor{"E1M1", GetParam(), agd::ColorDepth::truecolor};
    EXPECT_LE(a_frame(ticks_a_lap, [&] { return truecolor.run(); }), 20'000);
    Laps palette{"E1M1", GetParam(), agd::ColorDepth::ansi256};
    EXPECT_LE(a_frame(ticks_a_lap, [&] { return palette.run(); }), 10'000);
}

/// A strobe lights half of the view from E1M1's start. The benchmark has what that costs.
TEST_P(Bytes, StandingStillInSteadyLightCostsNextToNothing) {
    Laps laps{"E1M1", GetParam(), agd::ColorDepth::truecolor};
    std::erase_if(laps.game().world().lights, [](const doom::SectorLight& light) {
        return light.flashing == doom::Flashing::strobe;
    });
    a_frame(50, [&] { return laps.stand(); });
    EXPECT_LE(a_frame(100, [&] { return laps.stand(); }),
              GetParam() == std::string{"red_mist"} ? 5000 : 500);
}

INSTANTIATE_TEST_SUITE_P(Renderers, Bytes,
                         testing::Values("ascii", "block", "gritty", "pixel", "red_mist"));

} // namespace
} // namespace harness
