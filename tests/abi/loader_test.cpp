// Plugins from outside: good ones work in the real program, and bad ones are explained and skipped.

#include "cli/reports.hpp"
#include "engine/settings.hpp"
#include "harness/pty.hpp"

#include <agdoom/music.h>
#include <agdoom/renderer.h>

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Plugins : public testing::Test {
protected:
    /// What --list-plugins says with the home's plugin folder. The stock game must be unharmed.
    [[nodiscard]] Outcome list() const {
        Outcome outcome = run(home, {"--list-plugins", "--plugin-dir", "plugins"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, HasSubstr("doom.so"));
        return outcome;
    }

    [[nodiscard]] bool finds_letters(Command flags = {}) const {
        flags.emplace_back("--list-plugins");
        return run(home, flags).out.find("One letter") != std::string::npos;
    }

    Home home;
};

TEST_F(Plugins, RendererInPlainCDrawsTheGameWithItsOption) {
    const Outcome outcome = run(home, {"--plugin-dir", home.install_plugin("letters"), "--renderer",
                                       "letters", "--set", "plugin.letters.letter=ж", "--headless",
                                       "--warp", "training", "--screenshot", "shot.txt"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(home.read("shot.txt"), HasSubstr("жжжжжжжжжжжжжжжжжжжж"));
    EXPECT_THAT(home.read("shot.txt"), HasSubstr("HEALTH"));
}

struct Greeter {
    std::uint32_t size;
    const char* (*greet)();
};

TEST(PluginKind, IsLoadedCheckedAndListedOnceItIsRegistered) {
    static constexpr Greeter polite{sizeof(Greeter), [] { return "hello"; }};
    static constexpr Greeter mute{sizeof(Greeter), nullptr};
    const auto descriptor_of = [](const char* id, const Greeter& table) {
        agd_descriptor descriptor{};
        descriptor.size = sizeof descriptor;
        descriptor.id = descriptor.name = descriptor.version = id;
        descriptor.interface_id = "test.greeter/1";
        descriptor.functions = &table;
        return descriptor;
    };
    const std::array descriptors{descriptor_of("polite", polite), descriptor_of("mute", mute)};
    const auto validate =
        +[](const Greeter& table) { agd::require(table.greet != nullptr, "it is mute"); };

    agd::Log log;
    agd::Registry registry{
        log, {agd::plugin_kind("test.greeter/1", "greeter", &Greeter::greet, validate)}};
    registry.add({sizeof(agd_entry), AGD_ABI_VERSION, 2, descriptors.data()}, "greeters.so");
    ASSERT_THAT(registry.ids("test.greeter/1"), ElementsAre("polite"));
    EXPECT_STREQ(registry.find("polite")->functions<Greeter>().greet(), "hello");
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("'mute': it is mute")));
    EXPECT_THAT(agd::list_plugins(registry, {{}, registry, log}), HasSubstr("greeter   polite"));
}

TEST_F(Plugins, ModeInPlainCIsAWholeGame) {
    Pty game{home,
             {"--plugin-dir", home.install_plugin("counter"), "--mode", "counter", "--nosound"}};
    ASSERT_TRUE(game.wait_for("#0"));
    game.type("+w+");
    ASSERT_TRUE(game.wait_for("#2"));
    game.type("+");
    EXPECT_EQ(game.wait_for_exit(), 0);
}

TEST_F(Plugins, OptionsAndActionsAppearInThePrintedConfig) {
    home.install_plugin("counter");
    const Outcome outcome =
        run(home, {"--plugin-dir", home.install_plugin("letters"), "--print-config"});
    EXPECT_THAT(outcome.out, HasSubstr("[plugin.letters]\n# What to draw with.\nletter = \"Q\"\n"));
    EXPECT_THAT(outcome.out, HasSubstr("\nadd = [\"+\"]"));
}

TEST_F(Plugins, ModesWithAnActionOfOneNameKeepTheirOwnDefaultKeys) {
    const std::string folder = home.install_plugin("sloppy");
    const auto config_of = [&](const char* mode) {
        return run(home, {"--plugin-dir", folder, "--mode", mode, "--print-config"}).out;
    };
    EXPECT_THAT(config_of("a_mode"), HasSubstr("\nfire = [\"z\"]"));
    EXPECT_THAT(config_of("doom"), HasSubstr("\nfire = [\"f\", \"ctrl\"]"));
}

TEST_F(Plugins, ControlAndWideGlyphsFromARendererLeaveTheScreenInOrder) {
    for (const std::string flaw : {"control", "wide"}) {
        Pty game{home,
                 {"--plugin-dir", home.install_plugin("sloppy"), "--renderer", "a_renderer",
                  "--set", "plugin.a_renderer.flaw=" + flaw, "--warp", "training", "--nosound"}};
        ASSERT_TRUE(game.wait_for("HEALTH"));
        EXPECT_THAT(game.screen().text(),
                    HasSubstr(flaw == "wide" ? "\uFFFD\uFFFD\uFFFD" : "\uFFFD[2J\uFFFD"));
        EXPECT_THAT(game.output(), Not(testing::ContainsRegex("\a|한")));
    }
}

TEST_F(Plugins, AreFoundThroughTheConfigTheEnvironmentAndTheDataFolder) {
    const std::string folder = home.install_plugin("letters");
    EXPECT_TRUE(finds_letters({"--set", "plugins.path=~/plugins"}));
    home.environment["AGDOOM_PLUGIN_PATH"] = folder;
    EXPECT_TRUE(finds_letters());
    home.environment.erase("AGDOOM_PLUGIN_PATH");
    home.install_plugin("letters", ".local/share/agdoom/plugins");
    EXPECT_TRUE(finds_letters());
}

TEST_F(Plugins, AreNeverTakenFromTheCurrentFolder) {
    home.install_plugin("letters", ".");
    home.install_plugin("letters");
    home.environment["AGDOOM_PLUGIN_PATH"] = ":.:plugins";
    EXPECT_FALSE(finds_letters());
    EXPECT_THAT(home.read("stderr"), HasSubstr("'plugins' is ignored: give its full path"));
}

TEST_F(Plugins, CanBeDisabled) {
    const std::string folder = home.install_plugin("letters");
    EXPECT_TRUE(finds_letters({"--plugin-dir", folder}));
    EXPECT_FALSE(finds_letters({"--plugin-dir", folder, "--set", "plugins.disabled=Letters"}));
}

TEST_F(Plugins, OneFileReachedTwiceIsNoDuplicate) {
    home.environment["AGDOOM_PLUGIN_PATH"] = home.install_plugin("letters");
    EXPECT_EQ(list().err, "");
}

TEST_F(Plugins, OfTwoWithOneIdTheFirstStays) {
    home.install_plugin("letters");
    home.environment["AGDOOM_PLUGIN_PATH"] = home.install_plugin("letters", "later");
    const Outcome outcome = list();
    EXPECT_THAT(
        outcome.err,
        testing::ContainsRegex(
            "later/letters.so: plugin skipped: .*plugins/letters.so already provides 'letters'"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("later/")));
}

TEST_F(Plugins, FileThatIsNoLibraryIsSkipped) {
    home.write("plugins/notes.so", "Not a library at all.");
    EXPECT_THAT(list().err, HasSubstr("notes.so: plugin skipped: "));
}

TEST_F(Plugins, HalfCopiedFileIsSkipped) {
    std::filesystem::resize_file(home.install_plugin("letters") + "/letters.so", 4096);
    EXPECT_THAT(list().err, HasSubstr("letters.so: plugin skipped: the file is cut short"));
}

TEST_F(Plugins, LibraryWithoutAnEntryIsSkipped) {
    home.install_plugin("no_entry");
    EXPECT_THAT(list().err,
                HasSubstr("no_entry.so: plugin skipped: it does not export agd_plugin_entry"));
}

TEST_F(Plugins, WrongAbiVersionIsSkipped) {
    home.install_plugin("future");
    EXPECT_THAT(list().err, HasSubstr("built for ABI version 2, and this agdoom has version 1"));
}

TEST_F(Plugins, OneThatTheConfigNamesIsExplainedIfSkippedAndAFlagGetsPastIt) {
    home.install_plugin("flawed", ".local/share/agdoom/plugins");
    home.write(".config/agdoom/config.toml", "video.renderer = 'too_short'");
    const Outcome refused = run(home, {"--headless"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err,
                testing::ContainsRegex("config.toml:1: .*table is missing or too short"));
    const Outcome overridden = run(home, {"--headless", "--renderer", "block"});
    EXPECT_EQ(overridden.status, 0);
    EXPECT_THAT(overridden.err, testing::ContainsRegex("warning: [^\n]*config.toml:1: "));
}

TEST_F(Plugins, FlawedOnesAreSkippedAndTheRestOfTheirFileLoads) {
    home.install_plugin("flawed");
    const Outcome outcome = list();
    for (const char* why :
         {"'too_short': its function table is missing or too short",
          "'null_function': a function in its table is NULL: render",
          "'stranger': this agdoom does not know its interface, agdoom.smell/1"}) {
        EXPECT_THAT(outcome.err, HasSubstr(std::string{"flawed.so: plugin skipped: "} + why));
    }
    EXPECT_THAT(outcome.out, HasSubstr("survivor"));
    EXPECT_THAT(outcome.out, Not(testing::ContainsRegex("too_short|null_function|stranger")));
}

/// A valid plugin in memory, for a test to spoil.
class Descriptor : public testing::Test {
protected:
    std::vector<std::string> complaints() {
        registry.add({sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor}, "toy.so");
        agd::declare_settings(config, registry, log);
        return log.warnings();
    }

    void expect_skipped(const std::string& why) {
        EXPECT_THAT(complaints(), ElementsAre(HasSubstr(why)));
        EXPECT_THAT(registry.all(), IsEmpty());
    }

    agd_renderer table{
        sizeof table, 1, 1, 0, nullptr, nullptr, [](void*, const agd_planes*, const agd_grid*) {},
        nullptr};
    agd_option option{sizeof option, AGD_OPTION_INTEGER, "count", "How many.", "3", 1, 9, nullptr};
    agd_action action{sizeof action, AGD_ACTION_HOLD, "poke", "Poke", "p", nullptr, 0};
    agd_descriptor descriptor{
        sizeof descriptor, "toy", "Toy",   "1", AGD_RENDERER_INTERFACE, &table, &option, 1,
        &action,           1,     nullptr, 0};
    agd::Log log;
    agd::Registry registry{log};
    agd::Config config;
};

TEST_F(Descriptor, FromNewerHeadersIsReadByItsOwnStride) {
    struct Longer {
        agd_option option;
        double added = 0;
    };
    option.size = sizeof(Longer);
    std::array options{Longer{option}, Longer{option}};
    options[1].option.name = "second";
    descriptor.options = &options[0].option;
    descriptor.option_count = 2;
    table.size += 8;
    EXPECT_THAT(complaints(), IsEmpty());
    EXPECT_EQ(config.number("plugin.toy.second"), 3);
}

TEST(EarlierHeaders, LeaveALaterFieldAtZero) {
    struct Grown {
        std::uint32_t size;
        int first;
        int added;
    };
    const Grown ours = agd::zero_padded(Grown{offsetof(Grown, added), 5, 7});
    EXPECT_EQ(std::tuple(ours.size, ours.first, ours.added), std::tuple(sizeof(Grown), 5, 0));
}

TEST_F(Descriptor, NeedsItsSize) {
    descriptor.size = 0;
    expect_skipped("their size is not set");
}

TEST_F(Descriptor, RendererNeedsKnownGlyphs) {
    table.glyphs = AGD_GLYPHS_ALL + 1;
    expect_skipped("its glyphs are neither");
}

TEST_F(Descriptor, NeedsAnId) {
    descriptor.id = nullptr;
    expect_skipped("its id, name, version or interface is NULL");
}

TEST_F(Descriptor, IdMustBeFitForAConfigKey) {
    descriptor.id = "My.Toy";
    expect_skipped("may only have a-z, 0-9 and _");
}

TEST_F(Descriptor, CreateNeedsDestroy) {
    table.create = [](const agd_host*) -> void* { return nullptr; };
    expect_skipped("a function in its table is NULL: destroy");
}

TEST_F(Descriptor, MusicNeedsAllItsFunctions) {
    const agd_music music{sizeof music, nullptr, nullptr, nullptr, nullptr, false};
    descriptor.interface_id = AGD_MUSIC_INTERFACE;
    descriptor.functions = &music;
    expect_skipped("a function in its table is NULL");
}

TEST_F(Descriptor, SamplesACellAreLimited) {
    table.samples_y = AGD_MAX_SAMPLES + 1;
    expect_skipped("must be from 1 to 4");
}

TEST_F(Descriptor, ChoiceNeedsChoices) {
    option.type = AGD_OPTION_CHOICE;
    expect_skipped("option count has an unknown type, or no choices");
}

TEST_F(Descriptor, ActionNeedsAKnownStyle) {
    action.style = 0;
    expect_skipped("action poke has an unknown style");
}

TEST_F(Descriptor, ActionsMustFitInATick) {
    descriptor.action_count = AGD_MAX_ACTIONS + 1;
    expect_skipped("too many actions");
}

TEST_F(Descriptor, DefaultOutsideItsOwnRangeIsReported) {
    option.default_value = "10";
    EXPECT_THAT(complaints(),
                ElementsAre(HasSubstr("toy.so: a default is wrong: plugin.toy.count")));
}

} // namespace
} // namespace harness
