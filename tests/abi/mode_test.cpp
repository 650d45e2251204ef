// What a mode in C gets from the running core: keys, glyphs, renderers and saves.

#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "client/client.hpp"
#include "harness/plugin_host.hpp"
#include "harness/process.hpp"
#include "screen/encoder.hpp"
#include "terminal/input_decoder.hpp"

#include <gmock/gmock.h>

namespace agd {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The mode "clerk", drawn by "letters" in Qs, beside the stock plugins.
struct Game {
    explicit Game(const std::string& flags = "")
        : options(parse_command_line(split("--mode clerk --renderer letters " + flags))) {}

    [[nodiscard]] Paths paths() const {
        Paths result = harness::build_paths();
        for (const char* plugin : {"clerk", "crash", "letters"}) {
            home.install_plugin(plugin);
        }
        result.stock_plugins.emplace_back(home.path("plugins"));
        result.config = home.path("config");
        return result;
    }

    std::string screen() {
        return Encoder{ColorDepth::truecolor}.to_lines(client.draw({300, 20}, 2), false);
    }

    std::string after_typing(std::string_view bytes, const std::string& terminal = "xterm") {
        for (const KeyEvent& event : InputDecoder{terminal}.feed(bytes)) {
            client.handle(event, Clock::now());
        }
        return screen();
    }

    harness::Home home;
    Options options;
    Setup setup{options, paths()};
    Engine engine{setup, options};
    Client client{engine, setup, options};
};

TEST(ModeKeys, AMenusKeysHaveTheSameNamesInEveryProtocol) {
    const auto names = HasSubstr("keys: escape enter backspace delete tab up f6 f9 + = - + -  ");
    for (const char* terminal : {"xterm", "linux", "screen", "tmux"}) {
        EXPECT_THAT(Game{}.after_typing("\x1b\r\x7f\x1b[3~\t\x1b[A\x1b[17~\x1b[20~+=-\x1bOk\x1bOm",
                                        terminal),
                    names)
            << terminal;
    }
    EXPECT_THAT(Game{}.after_typing("\x1b[27u\x1b[13u\x1b[127u\x1b[3;1:1~\x1b[9u\x1b[1;1:1A"
                                    "\x1b[17~\x1b[20~\x1b[61:43;2u\x1b[61u\x1b[45u"
                                    "\x1b[57413u\x1b[57412u"),
                names);
    EXPECT_THAT(Game{}.after_typing("\x1b[27;1;27;1_\x1b[13;1;13;1_\x1b[8;1;8;1_\x1b[46;1;0;1_"
                                    "\x1b[9;1;9;1_\x1b[38;1;0;1_\x1b[117;1;0;1_\x1b[120;1;0;1_"
                                    "\x1b[187;1;43;1;16_\x1b[187;1;61;1_\x1b[189;1;45;1_"
                                    "\x1b[107;1;43;1_\x1b[109;1;45;1_"),
                names);
}

TEST(ModeKeys, BackspaceComesAsEitherByte) {
    EXPECT_THAT(Game{}.after_typing("\b\x7f"), HasSubstr("keys: backspace backspace"));
}

TEST(ModeKeys, ABareModifierArrivesButNotItsRelease) {
    EXPECT_THAT(Game{}.after_typing("\x1b[57441;2u\x1b[57441;1:3u\x1b[57442;5u\x1b[18;1;0;1;2_"),
                HasSubstr("keys: shift ctrl alt"));
}

TEST(ModeSettings, AChosenRendererDrawsTheNextFrame) {
    Game game;
    EXPECT_THAT(game.screen(), HasSubstr("QQQ"));
    EXPECT_THAT(game.after_typing("c"), Not(HasSubstr("QQQ")));
    EXPECT_EQ(game.home.read("config/config.toml"), "[video]\nrenderer = \"block\"\n");
}

TEST(ModeSettings, ARendererThatCannotStartIsNeitherChosenNorWritten) {
    Game game{"--set plugin.crash.by=refusing --set plugin.clerk.wish=crash"};
    EXPECT_THAT(game.after_typing("c"), HasSubstr("renderer=letters keys: not today"));
    EXPECT_EQ(game.home.read("config/config.toml"), "");
}

TEST(ModeSettings, CyclingTheRendererShowsInTheSettingButNotInTheFile) {
    Game game;
    game.client.tick(game.engine.actions().named("next_renderer"));
    EXPECT_THAT(game.screen(), Not(HasSubstr("renderer=letters")));
    EXPECT_EQ(game.home.read("config/config.toml"), "");
}

TEST(ModeSettings, ANamedConfigIsTheOneWritten) {
    const harness::Scratch folder;
    Game game{"--config " + folder.write("mine.toml", "video.renderer = 'letters'")};
    game.after_typing("c");
    EXPECT_EQ(folder.read("mine.toml"), "video.renderer = \"block\"");
    EXPECT_EQ(game.home.read("config/config.toml"), "");
}

TEST(ModeGlyphs, FollowTheLocaleAndTheTerminal) {
    const auto screen = [](const char* all, const char* lang, const char* term, const char* flags) {
        const harness::ScopedVariables variables{
            {{"LC_ALL", all}, {"LC_CTYPE", ""}, {"LANG", lang}, {"TERM", term}}};
        return Game{flags}.screen();
    };
    EXPECT_THAT(screen("C", "en_US.UTF-8", "linux", ""), HasSubstr("glyphs=1"));
    EXPECT_THAT(screen("", "ko_KR.euckr", "xterm", "--headless"), HasSubstr("glyphs=1"));
    EXPECT_THAT(screen("de_DE.utf8@euro", "C", "linux", ""), HasSubstr("glyphs=2"));
    EXPECT_THAT(screen("", "C.UTF-8", "linux", "--headless"), HasSubstr("glyphs=3"));
    EXPECT_THAT(screen("", "", "xterm", ""), HasSubstr("glyphs=3"));
}

TEST(ModeArguments, ARecordsHeadingHasOnlyFlagsThatCanBeTyped) {
    const harness::Home home;
    harness::run(home, split("--mode clerk --headless --load 2 --record run.txt --plugin-dir " +
                             home.install_plugin("clerk")));
    EXPECT_EQ(home.read("run.txt"), "# Recorded with: --mode clerk --seed 1 --load 2\n");
}

TEST(ModeSaves, AFileSizeLimitCostsNeitherTheGameNorTheEarlierSave) {
    harness::Home home;
    const std::string folder = ".local/share/agdoom/saves/clerk/";
    home.write(folder + "save_slot_1.json", "old");
    harness::Command command{"-c",
                             R"(ulimit -f 16 && exec "$0" "$@")",
                             home.program,
                             "--plugin-dir",
                             home.install_plugin("clerk"),
                             "--set",
                             "plugin.clerk.save=" + std::string(20'000, 'x')};
    std::ranges::copy(split("--mode clerk --headless --size 200x20 --screenshot shot.txt"),
                      std::back_inserter(command));
    home.program = "/bin/sh";
    EXPECT_EQ(harness::run(home, command).status, 0);
    EXPECT_THAT(home.read("shot.txt"),
                HasSubstr("save_slot_1.json: cannot write it: File too large"));
    EXPECT_EQ(home.read(folder + "save_slot_1.json"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{home.path(folder)}, {}), 1);
}

} // namespace
} // namespace agd
