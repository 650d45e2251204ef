// The real program with no terminal: its reports, its headless runs, and its answers to bad input.

#include "base/text.hpp"
#include "config/assignments.hpp"
#include "harness/emulator.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/process.hpp"
#include "harness/trace.hpp"
#include "harness/wad_builder.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using namespace std::string_literals;
using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* usual_config = ".config/agdoom/config.toml";

class Program : public testing::Test {
protected:
    Program() { home.hide_wads(); }

    /// The standard output of a run that must succeed and have nothing to complain of.
    std::string output_of(std::string_view line) {
        const Outcome outcome = run(home, agd::split(line));
        EXPECT_EQ(outcome.status, 0) << line;
        EXPECT_EQ(outcome.err, "") << line;
        return outcome.out;
    }

    std::string trace_of(std::string_view script, const std::string& flags = "") {
        home.write("run.txt", script);
        output_of("--headless --script run.txt --trace trace " + flags);
        return home.read("trace");
    }

    std::string screenshot(const std::string& name, const std::string& flags = "") {
        output_of("--headless --screenshot " + name + ' ' + flags);
        return home.read(name);
    }

    /// One line on stderr that matches the pattern, nothing on stdout, and this exit status.
    void expect_refusal(std::string_view line, int status, const std::string& pattern) const {
        SCOPED_TRACE(line);
        const Outcome outcome = run(home, agd::split(line));
        EXPECT_EQ(outcome.status, status);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, testing::MatchesRegex("agdoom: [^[:cntrl:]]+\n"));
        EXPECT_THAT(outcome.err, ContainsRegex(pattern));
    }

    Home home;
};

using Reports = Program;

TEST_F(Reports, HelpNamesEveryFlagEvenWithABrokenConfig) {
    home.write(usual_config, "=");
    const std::string help = output_of("--help");
    for (const std::string& flag :
         agd::split("mode iwad file warp skill nomonsters nosound seed renderer config set "
                    "plugin-dir script record trace headless size screenshot check json "
                    "list-plugins print-config version")) {
        EXPECT_THAT(help, HasSubstr("--" + flag + ' '));
    }
}

TEST_F(Reports, VersionIsOneLine) {
    EXPECT_THAT(output_of("--version"), testing::MatchesRegex("agdoom [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Reports, ListOfPluginsHasEachStockOneWithItsKindAndFile) {
    const std::string list = output_of("--list-plugins");
    for (const std::string plugin :
         {"mode +doom", "renderer +block", "renderer +gritty", "renderer +red_mist",
          "weapon +pistol", "weapon +shotgun", "sound +aplay", "sound +null", "sound +wav"}) {
        EXPECT_THAT(list, ContainsRegex('\n' + plugin + " [^\n]+\\.so\n"));
    }
}

TEST_F(Reports, PrintedConfigIsComplete) {
    std::vector<std::string> keys;
    for (const agd::Assignment& each : agd::parse_config(output_of("--print-config"), "printed")) {
        keys.push_back(each.key);
    }
    EXPECT_THAT(keys, testing::IsSupersetOf(agd::split(
                          "video.renderer video.colors video.gamma video.flashes sound.backend "
                          "sound.volume input.turn_speed input.look_speed input.always_run "
                          "keys.forward keys.next_renderer ui.language plugins.path "
                          "plugins.disabled plugin.doom.ceiling_scale")));
}

TEST_F(Reports, PrintedConfigRoundTrips) {
    const std::string printed = output_of("--print-config --renderer block --set video.gamma=1.5");
    EXPECT_THAT(printed, HasSubstr("\nrenderer = \"block\"\n"));
    home.write(usual_config, printed);
    EXPECT_EQ(output_of("--print-config"), printed);
}

TEST_F(Reports, PrintedConfigDoesNotGiveARebindingsKeyBackToItsDefaultAction) {
    EXPECT_THAT(output_of("--print-config --set keys.use=f"), HasSubstr("\nfire = [\"ctrl\"] "));
}

TEST_F(Reports, CheckDescribesTheLevelAndGathersWarnings) {
    home.write(usual_config, "colour = 1");
    const auto report = nlohmann::json::parse(output_of("--check --json"));
    ASSERT_EQ(report.at("maps").size(), 1U);
    const auto& map = report["maps"][0];
    EXPECT_EQ(map.at("name"), "TRAINING");
    for (const char* count : {"linedefs", "sectors", "things", "monsters"}) {
        EXPECT_GT(map.at(count), 0) << count;
    }
    EXPECT_GT(map.at("start").at("ceiling"), map.at("start").at("floor"));
    EXPECT_THAT(report.at("warnings").dump(),
                ContainsRegex("no setting colour.*no IWAD was found"));
}

TEST_F(Reports, CheckLoadsEveryMapOfAWad) {
    REQUIRE_FREEDOOM();
    const Outcome outcome = run(home, {"--check", freedoom()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, ContainsRegex("\nE1M1 .*\nE4M9 .*Errors: 0\\.\n$"));
}

using Settings = Program;

TEST_F(Settings, FlagsBeatTheFile) {
    home.write(usual_config, "[video]\nrenderer = 'block'\ngamma = 2\ncolors = 16");
    EXPECT_THAT(output_of("--print-config --renderer RED_MIST --set video.gamma=3"),
                ContainsRegex("\nrenderer = \"red_mist\"\n.*\ncolors = \"16\"\n.*\ngamma = 3\n"));
}

TEST_F(Settings, FileIsFoundByTheXdgRulesUnlessOneIsNamed) {
    home.environment["XDG_CONFIG_HOME"] = home.path("elsewhere");
    home.write(usual_config, "not read");
    home.write("elsewhere/agdoom/config.toml", "video.gamma = 2");
    home.write("notepad.toml", "\xEF\xBB\xBF[Video]\r\nGamma = 3\r\n");
    EXPECT_THAT(output_of("--print-config"), HasSubstr("\ngamma = 2\n"));
    EXPECT_THAT(output_of("--print-config --config ~/notepad.toml"), HasSubstr("\ngamma = 3\n"));
}

TEST_F(Settings, UnknownKeyInTheFileWarnsAndTheGameRuns) {
    home.write(usual_config, "[video]\ngama = 2");
    const Outcome outcome = run(home, {"--headless"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, ContainsRegex("warning: .*config.toml:2: .*did you mean video.gamma"));
    EXPECT_THAT(home.read(".local/state/agdoom/agdoom.log"), HasSubstr("video.gama"));
}

TEST_F(Settings, GameRunsWithNoHomeAtAll) {
    home.environment.clear();
    EXPECT_THAT(screenshot("shot.txt", "--warp training"), HasSubstr("HEALTH"));
}

using Headless = Program;

TEST_F(Headless, TraceHasALineATickWithTheAgreedFields) {
    const auto ticks = parse_trace(trace_of("20 forward\n1 gravity"));
    ASSERT_EQ(ticks.size(), 21U);
    for (const std::string& field :
         agd::split("tick map x y z vx vy vz angle gravity health armor fuel weapon kills")) {
        EXPECT_TRUE(ticks[0].contains(field)) << field;
    }
    EXPECT_EQ(ticks[20]["tick"], ticks[0]["tick"].get<int>() + 20);
    EXPECT_GT(ticks[20]["x"], ticks[0]["x"]);
    EXPECT_EQ(ticks[20]["gravity"], "zero_g");
}

constexpr std::string_view fight = "60\n500 fire";

TEST_F(Headless, SameScriptAndSeedGiveTheSameTraceAndAnotherSeedDoesNot) {
    const std::string warp = "--warp " + home.write("fight.toml", text_map("@.....zzi"));
    const std::string trace = trace_of(fight, warp + " --seed 5");
    EXPECT_TRUE(trace_of(fight, warp + " --seed 5 --renderer block --size 60x20") == trace);
    EXPECT_FALSE(trace_of(fight, warp + " --seed 6") == trace);
}

TEST_F(Headless, TextScreenshotIsPlainAndHasTheAskedSize) {
    const auto lines = agd::split(screenshot("shot.txt", "--size 77x23"), "\n");
    EXPECT_EQ(lines.size(), 23U);
    for (const std::string& line : lines) {
        EXPECT_EQ(agd::to_glyphs(line).size(), 77U);
        EXPECT_EQ(agd::printable(line), line);
    }
}

TEST_F(Headless, AnsScreenshotIsTheSamePictureInColour) {
    Emulator terminal{agd::reference_screen};
    const std::string coloured = screenshot("shot.ans");
    for (const std::string& line : agd::split(coloured, "\n")) {
        terminal.feed("\r\n" + line);
    }
    EXPECT_EQ(terminal.text(), screenshot("shot.txt"));
    EXPECT_THAT(coloured, HasSubstr("48;2;"));
}

TEST_F(Headless, ARecordsHeadingIsACommandThatRuns) {
    home.write("own.wad", wad_of(tiny_game(), "IWAD"));
    output_of("--headless --skill 2 own.wad --record run.txt");
    const std::string record = home.read("run.txt");
    const std::string flags = record.substr(0, record.find('\n')).substr(record.find("--mode"));
    EXPECT_THAT(flags, HasSubstr(" own.wad"));
    output_of("--headless " + flags);
}

TEST_F(Headless, WarpPicksTheIwadThatHasTheMap) {
    REQUIRE_FREEDOOM();
    home.show_wads();
    EXPECT_THAT(trace_of("1", "--warp map02"), HasSubstr("MAP02"));
    EXPECT_THAT(trace_of("1", "--warp E1M2"), HasSubstr("E1M2"));
}

TEST_F(Headless, ScriptCanChangeTheRenderer) {
    home.write("run.txt", "1 next_renderer\n199");
    const std::string switched = screenshot("shot.ans", "--script run.txt --renderer block");
    home.write("run.txt", "200");
    EXPECT_TRUE(switched == screenshot("shot.ans", "--script run.txt --renderer gritty"));
    EXPECT_FALSE(switched == screenshot("shot.ans", "--script run.txt --renderer block"));
}

using BadInput = Program;

TEST_F(BadInput, MissingWad) {
    expect_refusal("--headless --iwad gone.wad", 1, "gone.wad: .*No such file");
    expect_refusal("--check gone.wad", 1, "gone.wad: .*No such file");
}

TEST_F(BadInput, TruncatedWad) {
    home.write("cut.wad", "IWAD\x10\0\0\0\0\x10\0\0"s);
    expect_refusal("--headless -iwad cut.wad", 1, "cut.wad: .*truncated");
}

TEST_F(BadInput, FileThatIsNoWad) {
    home.write("notes.wad", "Remember to buy shells.");
    home.write("empty.wad", "");
    expect_refusal("--headless notes.wad", 1, "notes.wad: not a WAD");
    expect_refusal("--headless empty.wad", 1, "empty.wad: .*empty");
    expect_refusal("--headless --iwad /", 1, "/: .*directory");
}

TEST_F(BadInput, UnknownMapListsTheMaps) {
    expect_refusal("--headless --warp E1M1", 1, "no map E1M1.*training.*no IWAD");
    REQUIRE_FREEDOOM();
    home.show_wads();
    expect_refusal("--headless -iwad freedoom1.wad -warp 9 9", 2, "no map E9M9.* E1M1 E1M2 ");
}

TEST_F(BadInput, UnknownRendererListsTheRenderers) {
    expect_refusal("--renderer grity", 2,
                   "ascii, bitmap, block, gritty, pixel, red_mist.*did you mean gritty");
    home.write(usual_config, "video.renderer = 'opengl'");
    expect_refusal("--headless", 1,
                   "config.toml:1: .*ascii, bitmap, block, gritty, pixel, red_mist");
}

TEST_F(BadInput, UnknownModeListsTheModes) {
    expect_refusal("--mode block", 2, "no mode 'block'; the modes are: .*doom");
}

TEST_F(BadInput, NothingLeftToPlayWith) {
    home.write("plain.toml",
               "plugins.disabled = ['ascii', 'bitmap', 'block', 'gritty', 'pixel', 'red_mist']");
    expect_refusal("--headless --config plain.toml", 1, "no renderer plugin is loaded");
    home.write("idle.toml", "plugins.disabled = ['doom', 'colosseum']");
    expect_refusal("--headless --config idle.toml", 1, "no game mode plugin is loaded");
    expect_refusal("--headless --set plugins.disabled=doom", 2, "the modes are: colosseum");
}

TEST_F(BadInput, TomlErrorOrMissingConfig) {
    home.write("my.toml", "[video]\nrenderer = block\n");
    expect_refusal("--config my.toml", 1, "my.toml:2: not valid TOML");
    expect_refusal("--config gone.toml", 1, "gone.toml: cannot open");
}

TEST_F(BadInput, WrongUsage) {
    expect_refusal("--fly", 2, "--fly.*--help");
    expect_refusal("--skill 6", 2, "from 1 to 5");
    expect_refusal("--set video.gama=1", 2, "did you mean video.gamma");
    expect_refusal("--set sound.volume=11", 2, "from 0 to 1");
}

TEST_F(BadInput, OutputThatIsNoTerminal) {
    expect_refusal("--record run.txt", 1, "not a terminal.*--headless");
    EXPECT_FALSE(std::filesystem::exists(home.path("run.txt")));
}

TEST_F(BadInput, WrongScript) {
    home.write("run.txt", "1 fire\n2 jump");
    expect_refusal("--headless --script run.txt", 1, "run.txt:2: .*'jump'.* boost ");
}

TEST_F(BadInput, MissingFolder) {
    expect_refusal("--headless --trace gone/trace", 1, "gone/trace: cannot create it");
    expect_refusal("--plugin-dir gone", 1, "gone: there is no such folder");
}

TEST_F(BadInput, OutputThatWouldOverwriteAnInput) {
    home.write("run.txt", "35");
    expect_refusal("--headless --script run.txt --screenshot ./run.txt", 2, "this run reads that");
    EXPECT_EQ(home.read("run.txt"), "35");
}

TEST_F(BadInput, TwoOutputsInOneFile) {
    expect_refusal("--headless --record run.txt --screenshot ./run.txt", 2,
                   "run.txt: .*two outputs");
    EXPECT_EQ(output_of("--headless --record /dev/null --trace /dev/null"), "");
}

TEST_F(BadInput, ControlsInANameAreSpelledOut) {
    for (const std::string flag :
         {"--iwad", "--config", "--script", "--renderer", "--plugin-dir"}) {
        expect_refusal("--headless " + flag + " \x1b]0;x\a", flag == "--renderer" ? 2 : 1,
                       "\\\\(x1b|u001B)]0;x");
    }
}

} // namespace
} // namespace harness
