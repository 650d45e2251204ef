// The real program and its config file: edits during play, paths from ~, and the limits.

#include "base/text.hpp"
#include "harness/pty.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class Editing : public testing::Test {
protected:
    Editing() { home.hide_wads(); }

    [[nodiscard]] bool open(const Command& flags, std::string_view sight) {
        game = std::make_unique<Pty>(home, flags);
        return game->wait_for(sight);
    }

    [[nodiscard]] bool open_jukebox(Command flags = {}) {
        flags.insert(flags.end(),
                     {"--mode", "jukebox", "--plugin-dir", home.install_plugin("jukebox")});
        return open(flags, "Jukebox");
    }

    [[nodiscard]] bool open_letters() {
        return open({"--nosound", "--plugin-dir", home.install_plugin("letters")}, "HEALTH");
    }

    /// Wherever a notice's lines are broken.
    [[nodiscard]] bool write_and_see(std::string_view toml, std::string words) {
        home.write(".config/agdoom/config.toml", toml);
        std::erase(words, ' ');
        return game->wait_until([&] {
            std::string text;
            for (int row = 0; row < agd::reference_screen.rows; ++row) {
                text += game->screen().line(row);
            }
            std::erase(text, ' ');
            return text.find(words) != std::string::npos;
        });
    }

    [[nodiscard]] bool press_and_see(std::string_view keys, std::string_view words) {
        game->type(keys);
        return game->wait_for(words);
    }

    Home home;
    std::unique_ptr<Pty> game;
};

TEST_F(Editing, ChangesTheRendererAndItsOptionsAndARemovedKeyGoesBackToItsDefault) {
    ASSERT_TRUE(open_letters());
    EXPECT_TRUE(write_and_see("video.renderer = 'Letters'", "QQQQQQ"));
    EXPECT_TRUE(write_and_see("video.renderer = 'Letters'\nplugin.letters.letter = 'Z'", "ZZZZZZ"));
    home.write(".config/agdoom/config.toml", "");
    EXPECT_TRUE(game->wait_until([&] { return !game->screen().shows("ZZZZZZ"); }));
    EXPECT_FALSE(game->screen().shows("QQQQQQ"));
}

TEST_F(Editing, ReachesTheModeTheKeysAndTheBackend) {
    ASSERT_TRUE(open_jukebox());
    ASSERT_TRUE(write_and_see(
        "plugin.jukebox.label = 'new'\nkeys.halt = 'x'\nsound.backend = 'wav'", "Jukebox new"));
    EXPECT_TRUE(game->wait_until([&] { return home.read("agdoom.wav").size() > 1000; }));
    EXPECT_TRUE(press_and_see("x", "Paused"));
}

TEST_F(Editing, WhenBrokenKeepsEverySettingAndSaysWhyEvenWhilePaused) {
    ASSERT_TRUE(open_jukebox({"--nosound"}));
    ASSERT_TRUE(press_and_see("p", "Paused"));
    ASSERT_TRUE(write_and_see("plugin.jukebox.label = 'new'\nvideo.renderer = 'grity'",
                              "config.toml:2: video.renderer cannot be \"grity\""));
    ASSERT_TRUE(press_and_see("p", "Jukebox plain"));
    EXPECT_FALSE(game->screen().shows("Config"));
    ASSERT_TRUE(write_and_see("[video]\nrenderer = block", "quotes: renderer = \"block\""));
    EXPECT_TRUE(write_and_see("plugin.jukebox.label = 'new'", "Jukebox new"));
    EXPECT_FALSE(game->screen().shows("not reloaded"));
}

TEST_F(Editing, ARendererThatCannotStartUndoesTheWholeEdit) {
    ASSERT_TRUE(open_jukebox({"--nosound", "--plugin-dir", home.install_plugin("letters")}));
    ASSERT_TRUE(write_and_see(
        "video.renderer = 'letters'\nplugin.letters.letter = 'none'\nplugin.jukebox.label = 'new'",
        "Config not reloaded"));
    ASSERT_TRUE(write_and_see("video.gamma = 2", "Config reloaded: video.gamma"));
    EXPECT_TRUE(game->screen().shows("Jukebox plain"));
}

TEST_F(Editing, SaysWhatItCannotApply) {
    ASSERT_TRUE(open_jukebox({"--nosound", "--set", "plugin.jukebox.label=flag"}));
    EXPECT_TRUE(write_and_see("plugin.jukebox.label = 'file'", "label stays as --set gave it"));
    EXPECT_TRUE(game->screen().shows("Jukebox flag"));
    EXPECT_TRUE(write_and_see("plugins.disabled = 'ascii'", "takes effect at the next start"));
    EXPECT_TRUE(write_and_see("\nvideo.gama = 2",
                              "toml:2: there is no setting video.gama; did you mean video.gamma?"));
}

TEST_F(Editing, ControlsInKeysAndValuesAreSpelledOut) {
    ASSERT_TRUE(open_jukebox({"--nosound"}));
    EXPECT_TRUE(write_and_see(R"("\u001b]0;key\u009b" = 1)", R"(\x1b]0;key)"));
    EXPECT_TRUE(write_and_see(R"(video.colors = "\u001b]0;value")", R"(\u001B]0;value)"));
    EXPECT_TRUE(write_and_see("a = \x1b]0;raw\a", "not valid TOML"));
    EXPECT_TRUE(write_and_see(R"(sound.backend = "null"
                                 plugin.jukebox.label = "\u001b]0;label")",
                              "]0;label"));
    EXPECT_THAT(game->output(), Not(HasSubstr("\x1b]")));
    EXPECT_THAT(game->output(), Not(HasSubstr("\xC2\x9B")));
}

class Limits : public testing::Test {
protected:
    Limits() { home.hide_wads(); }

    [[nodiscard]] std::string refusal(Command flags) const {
        flags.emplace_back("--headless");
        const Outcome outcome = run(home, flags);
        EXPECT_THAT(outcome.status, testing::AnyOf(1, 2));
        EXPECT_THAT(outcome.err, testing::MatchesRegex("agdoom: [^[:cntrl:]]+\n"));
        return outcome.err;
    }

    [[nodiscard]] std::string refusal_of(std::string_view toml) const {
        return refusal({"--config", home.write("my.toml", toml)});
    }

    static std::string repeated(std::string_view text, int count) {
        std::string result;
        while (count-- > 0) {
            result += text;
        }
        return result;
    }

    Home home;
};

TEST_F(Limits, OfTheConfig) {
    EXPECT_THAT(refusal({"--config", "/dev/zero"}), HasSubstr("limit of 1 MB"));
    EXPECT_THAT(refusal_of('\n' + repeated("a.", 400'000) + "a = 1"),
                HasSubstr("my.toml:2: it is nested 400000 deep, and the limit is 32"));
    EXPECT_THAT(refusal_of('[' + repeated("a.", 400'000) + "a]"), HasSubstr("nested"));
    EXPECT_THAT(refusal_of("a = " + repeated("[", 400'000)), HasSubstr("nested"));
    EXPECT_THAT(refusal_of("a = [" + repeated("1,", 400'000) + ']'), HasSubstr("limit is 10000"));
    EXPECT_THAT(refusal_of('[' + repeated("a", 400'000) + ']'), HasSubstr("limit of 200 bytes"));
    EXPECT_THAT(refusal({"--set", "video.gamma={" + repeated("a.", 60'000) + "a=1}"}),
                HasSubstr("it takes a number"));
}

TEST_F(Limits, OfAGameTable) {
    home.write(".config/agdoom/doom/strings/en.toml", repeated("a.", 400'000) + "a = 1");
    EXPECT_THAT(refusal({}), HasSubstr("en.toml:1: it is nested"));
}

TEST_F(Limits, OfScriptsAndScreens) {
    EXPECT_THAT(refusal({"--script", "/dev/zero"}), HasSubstr("limit of 16 MB"));
    EXPECT_THAT(refusal({"--size", "65536x65536"}), HasSubstr("to 1000x500"));
}

TEST_F(Limits, OfATerminalLeaveItsFarSideUnused) {
    Pty game{home,
             {"--nosound", "--script", home.write("run", "1"), "--screenshot", "last.txt"},
             {3000, 20}};
    ASSERT_EQ(game.wait_for_exit(), 0);
    const std::u32string picture = agd::to_glyphs(home.read("last.txt"));
    EXPECT_GT(picture.size(), 15 * 1000U);
    EXPECT_LE(picture.size(), 20 * 1001U);
}

TEST_F(Limits, ControlsInAConfigNeverReachStderr) {
    EXPECT_THAT(refusal_of(R"(keys.fire = "\u001b]0;x")"), HasSubstr("]0;x"));
    EXPECT_THAT(refusal_of(R"("\u001b]0;x" = 1979-05-27)"), HasSubstr("]0;x"));
    EXPECT_THAT(refusal_of("a = \x1b]0;x\a"), HasSubstr("not valid TOML"));
    EXPECT_THAT(refusal({"--set", "sound.backend=wav", "--set", "plugin.wav.file=\x1b]0;x/a"}),
                HasSubstr("]0;x"));
}

TEST(Tilde, IsExpandedInFlagsWhereTheShellWouldNot) {
    Home home;
    home.hide_wads();
    home.write("run", "2");
    home.write("my.toml", "");
    EXPECT_EQ(run(home, {"--headless", "--script=~/run", "--config=~/my.toml", "--trace=~/trace",
                         "--record=~/record", "--screenshot=~/shot.txt"})
                  .err,
              "");
    EXPECT_THAT(home.read("shot.txt"), HasSubstr("HEALTH"));
    EXPECT_THAT(run(home, {"--headless", "--iwad=~/run"}).err, HasSubstr(home.path("run: ")));
}

} // namespace
} // namespace harness
