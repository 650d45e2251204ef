// Settings: their types and ranges, the TOML file, --set, and printing them back.

#include "config/config.hpp"
#include "harness/scratch.hpp"

#include <gmock/gmock.h>

namespace agd {
namespace {

using harness::error_from;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Type = Setting::Type;

Config declared() {
    Config config;
    config.declare({"video.gamma", Type::number, 1.0, "Brightness.", 0.5, 3});
    config.declare({"keys.fire", Type::keys, TextList{"f"}, "Fire"});
    config.declare({"video.flashes", Type::flag, true, "Flashes."});
    config.declare({"video.colors", Type::choice, "auto", "Colours.", 0, 0, {"auto", "256"}});
    config.declare({"plugin.toy.count", Type::integer, 3.0, "Two\nlines.", 1, 9});
    config.declare({"plugin.toy.name", Type::text, "", "A name."});
    config.declare({"plugins.path", Type::list, TextList{}, "Folders."});
    return config;
}

Config from_file(std::string_view toml) {
    Config config = declared();
    config.apply(parse_config(toml, "my.toml"));
    return config;
}

Config from_flag(std::string_view argument) {
    Config config = declared();
    config.apply(std::vector{parse_override(argument)});
    return config;
}

std::string file_error(std::string_view toml) {
    return error_from([&] { from_file(toml); });
}

std::string flag_error(std::string_view argument) {
    return error_from([&] { from_flag(argument); });
}

constexpr std::string_view every_type = R"(
plugins.path = ["/a", "/b c"]
keys.fire = ["Ctrl", "#", '"']
video = { gamma = 1.25, flashes = false, colors = 256 }
[plugin.toy]
count = 7
name = "a \"b\" \\ \n \u001B 중"
)";

void expect_every_type(const Config& config) {
    EXPECT_EQ(config.number("video.gamma"), 1.25);
    EXPECT_EQ(config.find("video.flashes")->value, Value{false});
    EXPECT_EQ(config.text("video.colors"), "256");
    EXPECT_EQ(config.number("plugin.toy.count"), 7);
    EXPECT_EQ(config.text("plugin.toy.name"), "a \"b\" \\ \n \x1b 중");
    EXPECT_THAT(config.list("plugins.path"), ElementsAre("/a", "/b c"));
    EXPECT_THAT(config.list("keys.fire"), ElementsAre("ctrl", "#", "\""));
}

TEST(Config, ReadsEveryType) {
    expect_every_type(from_file(every_type));
}

TEST(Config, KeyThatIsLeftOutKeepsItsDefault) {
    const Config config = from_file("video.flashes = false");
    EXPECT_EQ(config.number("video.gamma"), 1);
    EXPECT_TRUE(config.find("video.gamma")->is_default);
    EXPECT_FALSE(config.find("video.flashes")->is_default);
}

TEST(Config, ForgivesCrlfAndLetterCase) {
    const Config config = from_file("[Video]\r\nGAMMA = 2\r\nColors = 'AUTO'\r\n");
    EXPECT_EQ(config.number("video.gamma"), 2);
    EXPECT_EQ(config.text("video.colors"), "auto");
}

TEST(Config, TakesAnySpellingThatHasOneMeaning) {
    const Config config = from_file("video.gamma = '2'\nvideo.flashes = 'Off'\nkeys.fire = 1");
    EXPECT_EQ(config.number("video.gamma"), 2);
    EXPECT_EQ(config.find("video.flashes")->value, Value{false});
    EXPECT_THAT(config.list("keys.fire"), ElementsAre("1"));
}

TEST(Config, RangeIncludesItsEnds) {
    EXPECT_EQ(from_file("video.gamma = 0.5").number("video.gamma"), 0.5);
    EXPECT_EQ(from_file("video.gamma = 3").number("video.gamma"), 3);
}

TEST(Config, WrongNumberIsRefusedWithItsLineAndTheRange) {
    for (const std::string value : {"0.49", "3.01", "nan", "inf", "true", "\"dim\"", "[]"}) {
        EXPECT_EQ(file_error("[video]\n\ngamma = " + value),
                  "my.toml:3: video.gamma cannot be " + value +
                      "; it takes a number from 0.5 to 3");
    }
}

TEST(Config, IntegerRefusesAFraction) {
    EXPECT_THAT(file_error("plugin.toy.count = 2.5"), HasSubstr("a whole number from 1 to 9"));
}

TEST(Config, FlagRefusesOtherWords) {
    EXPECT_THAT(file_error("video.flashes = 'maybe'"), HasSubstr("true or false"));
}

TEST(Config, WrongChoiceListsTheChoices) {
    EXPECT_THAT(file_error("video.colors = 'autp'"),
                HasSubstr("one of: auto, 256; did you mean auto?"));
}

TEST(Config, UnknownKeyNameSuggestsOne) {
    EXPECT_EQ(file_error("keys.fire = ['f', 'Spase']"),
              R"(my.toml:1: keys.fire: there is no key named "Spase"; did you mean space?)");
}

TEST(Config, TomlErrorNamesTheFileAndTheLine) {
    EXPECT_THAT(file_error("# fine\n[video]\ngamma = = 2\n"),
                StartsWith("my.toml:3: not valid TOML"));
}

TEST(Config, TomlErrorSaysHowTheValueIsWritten) {
    const auto error = [](std::string_view toml) { return error_from([&] { from_file(toml); }); };
    EXPECT_THAT(error("\r\ncolors = auto # mine\r\n"), testing::EndsWith(R"(colors = "auto")"));
    EXPECT_THAT(error("fire = [f, ctrl]"), HasSubstr("a list is written"));
    EXPECT_THAT(error("gamma = 1,5"), HasSubstr("a number is written"));
    EXPECT_THAT(error(R"(name = "C:\Doom")"), HasSubstr("'single quotes'"));
    EXPECT_THAT(error("gamma = 1\ngamma = 2"), testing::Not(HasSubstr(";")));
}

TEST(Config, KeyUnderTheWrongTableIsPointedToItsOwn) {
    Log log;
    declared().report_unknown(parse_config("gamma = 2", "my.toml"), log);
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("did you mean video.gamma?")));
}

TEST(Config, DatesAndNestedListsAreRefused) {
    for (const std::string value : {"1993-12-10", "[['a']]", "[{a = 1}]"}) {
        EXPECT_THAT(file_error("plugins.path = " + value),
                    StartsWith("my.toml:1: plugins.path must be"));
    }
}

TEST(Config, KeySetTwiceInDifferentCaseIsRefused) {
    EXPECT_EQ(file_error("[video]\nGamma = 1\ngamma = 2"),
              "my.toml:2: video.gamma is also set at my.toml:3");
}

TEST(Config, UnknownKeyWarnsAndGoesOn) {
    constexpr std::string_view toml = "video.gama = 2\nplugin.toy.count = 4";
    const Config config = from_file(toml);
    Log log;
    config.report_unknown(parse_config(toml, "my.toml"), log);
    EXPECT_EQ(config.number("plugin.toy.count"), 4);
    EXPECT_THAT(
        log.warnings(),
        ElementsAre("my.toml:1: there is no setting video.gama; did you mean video.gamma?"));
}

TEST(SetFlag, TakesTomlOrBareText) {
    EXPECT_EQ(from_flag(" Video.Gamma = 2.50 ").number("video.gamma"), 2.5);
    EXPECT_EQ(from_flag("plugin.toy.name=hw:0,1=x").text("plugin.toy.name"), "hw:0,1=x");
    EXPECT_EQ(from_flag("plugin.toy.name=' a '").text("plugin.toy.name"), " a ");
    EXPECT_THAT(from_flag("keys.fire=['x', 'esc']").list("keys.fire"), ElementsAre("x", "escape"));
}

TEST(SetFlag, KeepsTextThatLooksLikeANumberAsTyped) {
    for (const std::string text : {"1.10", "0x10", "1e3", "1_0", "5 # of 6"}) {
        EXPECT_EQ(from_flag("plugin.toy.name=" + text).text("plugin.toy.name"), text);
    }
}

TEST(SetFlag, WithNothingAfterTheSignEmptiesAList) {
    EXPECT_THAT(from_flag("keys.fire=").list("keys.fire"), testing::IsEmpty());
}

TEST(SetFlag, WithoutASignShowsTheForm) {
    EXPECT_THAT(flag_error("video.gamma"), HasSubstr("write KEY=VALUE"));
}

TEST(SetFlag, RefusesBytesThatNameNoKey) {
    EXPECT_THAT(flag_error("keys.fire=\xff"), HasSubstr("there is no key named"));
}

TEST(PrintedConfig, ReadsBackToTheSameValues) {
    expect_every_type(from_file(from_file(every_type).print()));
}

TEST(PrintedConfig, SetsEveryKeyThoughTablesWereDeclaredOutOfOrder) {
    EXPECT_EQ(parse_config(declared().print(), "printed").size(), 7U);
}

TEST(PrintedConfig, ExplainsEachKeyAndWhatItTakes) {
    EXPECT_THAT(declared().print(),
                HasSubstr("[video]\n# Brightness.\n# Takes a number from 0.5 to 3.\ngamma = 1\n"));
}

} // namespace
} // namespace agd
