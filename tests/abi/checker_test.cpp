// --check-plugin passes sound plugins, and finds each mistake in the others.

#include "harness/plugin_host.hpp"
#include "harness/process.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Checker : public testing::Test {
protected:
    Checker() { home.hide_wads(); }

    Outcome check(const std::string& name, const std::string& setting = "") {
        Command command{"--check-plugin", home.install_plugin(name) + '/' + name + ".so"};
        if (!setting.empty()) {
            command.insert(command.end(), {"--set", setting});
        }
        return run(home, command);
    }

    /// Each case is the sloppy plugin's mistake, and a pattern for what is said of it.
    void expect_found(const std::string& id,
                      std::initializer_list<std::pair<const char*, std::string>> cases) {
        const std::string heading = id + " 1: Sloppy\nflaw: ";
        for (const auto& [flaw, pattern] : cases) {
            const Outcome outcome = check("sloppy", "plugin." + id + ".flaw=" + flaw);
            EXPECT_EQ(outcome.status, 1) << flaw;
            EXPECT_THAT(outcome.out, ContainsRegex(heading + pattern)) << flaw;
            EXPECT_THAT(outcome.out, HasSubstr("Plugins: 7.")) << "the others must be tried too";
        }
    }

    Home home;
};

TEST_F(Checker, PassesTheExamplesAndThePluginsOfVersionOne) {
    for (const char* name : {"stripes", "bounty", "vignette", "nailgun", "raw", "snake", "sloppy",
                             "relics", "letters", "counter"}) {
        const Outcome outcome = check(name);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        EXPECT_THAT(outcome.out, ContainsRegex("Plugins: [1-7]. Steps: [0-9]+. Flaws: 0.\n$"));
    }
}

TEST_F(Checker, PassesEachStockPluginEvenWithNoSoundDevice) {
    home.environment["PULSE_SERVER"] = "unix:" + home.path("no_server");
    home.write("quiet.toml", "plugin.aplay.device = 'no_such_device'");
    const PluginHost bench;
    for (const agd::Plugin& plugin : bench.setup().registry().all()) {
        const Outcome outcome =
            run(home, {"--check-plugin", plugin.file, "--config", "quiet.toml"});
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        EXPECT_THAT(outcome.out, testing::Not(HasSubstr("not declared")));
    }
}

TEST_F(Checker, FindsMistakesInRulesAndFilters) {
    expect_found("a_rules", {{"global", "[^\n]*keep all state in the instance"},
                             {"stat", "[^\n]*asks for 'hp', which is none of the stats"},
                             {"null", "[^\n]*gives hud NULL"}});
    expect_found("a_filter", {{"overrun", "while filtering 1x1 cells: it crashed"},
                              {"braille", "[^\n]*a glyph outside"}});
}

TEST_F(Checker, OnlyNotesThatAModeWithNoTraceDrawsDifferently) {
    const Outcome outcome = check("clock");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.out, HasSubstr("harmless if it only shows a clock"));
}

TEST_F(Checker, FindsARenderersMistakes) {
    expect_found("a_renderer", {{"overrun", "while rendering 1x1 cells: it crashed: Segm"},
                                {"underrun", "[^\n]*writes before the first cell"},
                                {"scribble", "[^\n]*it crashed[^\n]*read-only"},
                                {"odd", "while rendering 61x19 cells: it leaves a cell"},
                                {"wide", "[^\n]*two columns wide"},
                                {"control", "[^\n]*cannot be shown"},
                                {"alpha", "[^\n]*not 0xRRGGBB"},
                                {"print", R"(it wrote to standard output.*debug \\x1b\[5m)"}});
}

TEST_F(Checker, FindsAWeaponsMistakes) {
    expect_found("a_weapon", {{"crash", "while firing at targets[^\n]*it crashed"},
                              {"forget", "[^\n]*after 1 ticks: it goes on differently"},
                              {"refuse", "[^\n]*refuses the state that it saved"},
                              {"global", "[^\n]*keep all state in the instance"},
                              {"pose", "[^\n]*its art has no frame 'fire'"},
                              {"art", "[^\n]*a_weapon is left out: a_weapon's art"},
                              {"look", "[^\n]*launches 'grenade', which is no missile"},
                              {"effect", "[^\n]*shows 'glitter', which is no effect"},
                              {"sound", "[^\n]*plays 'PISTLO', which is no sound"},
                              {"unsized", "[^\n]*gives trace a struct whose size is not set"},
                              {"null", "[^\n]*gives sound NULL"}});
}

TEST_F(Checker, FindsAModesMistakes) {
    expect_found("a_mode", {{"global", "[^\n]*the same seed and actions give another game"},
                            {"restless", "[^\n]*drawing changes the game"},
                            {"wishful", "while drawing 60x20 cells: it crashed"},
                            {"blank", "[^\n]*leaves a sample's depth unfilled"},
                            {"tall", "[^\n]*not wholly on the screen"},
                            {"strict", "while taking events that are no keys: [^\n]*AGD_MODE_"},
                            {"trace", "[^\n]*not a JSON object"}});
}

TEST_F(Checker, FindsMistakesWithSamples) {
    expect_found("a_sound", {{"overrun", "while writing 1 frames of silence: it crashed"}});
    expect_found("a_music", {{"mono", "[^\n]*leaves a sample unwritten"},
                             {"trusting", "[^\n]*cut off after 1 bytes: it crashed"}});
}

TEST_F(Checker, NotesAnOptionThatIsReadButNotDeclared) {
    const Outcome outcome = check("sloppy", "plugin.a_renderer.flaw=typo");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                ContainsRegex("note: it reads options that are not declared.*: flwa\n"));
}

TEST_F(Checker, OutlivesEachWayOfGoingWrong) {
    for (const auto& [way, words] : {std::pair{"aborting", "it crashed: Aborted"},
                                     {"exiting", "it ended the program, with status 3"},
                                     {"refusing", "it failed: not today"},
                                     {"hanging", "it did not return within 10 seconds"}}) {
        const Outcome outcome = check("crash", std::string{"plugin.crash.by="} + way);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.out, HasSubstr(std::string{"flaw: while being created: "} + words));
    }
}

TEST_F(Checker, ExplainsAFileThatDoesNotLoad) {
    for (const auto& [name, words] : {std::pair{"stillborn", "while being loaded: it crashed"},
                                      {"no_entry", "does not export agd_plugin_entry"},
                                      {"future", "built for ABI version 2"},
                                      {"flawed", "'too_short': its function table"}}) {
        const Outcome outcome = check(name);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.out, HasSubstr(words));
    }
    const Outcome missing = run(home, {"--check-plugin", "gone.so"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("gone.so: there is no such file"));
}

TEST_F(Checker, LeavesThePlayersFilesAlone) {
    home.write(".config/agdoom/config.toml", "not [ TOML");
    const std::string save = home.write(".local/share/agdoom/saves/training/save_slot_0.json", "?");
    home.install_plugin("stillborn", ".local/share/agdoom/plugins");
    home.environment["TMPDIR"] = std::filesystem::path{home.write("tmp/kept", "")}.parent_path();
    for (const char* name : {"raw", "nailgun", "snake"}) {
        EXPECT_EQ(check(name).status, 0) << name;
    }
    EXPECT_EQ(read_file(save), "?");
    EXPECT_FALSE(std::filesystem::exists(home.path("agdoom.raw")));
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{home.path("tmp")}), 1);
}

} // namespace
} // namespace harness
