// A game's data files: plain text, typed records, and the strings of each language.

#include "harness/plugin_host.hpp"
#include "support/text/json.hpp"
#include "support/text/record.hpp"
#include "support/text/strings.hpp"

#include <gmock/gmock.h>

namespace support {
namespace {

using harness::error_from;
using harness::PluginHost;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

enum class Fuel : std::uint8_t { coal, oil };

Record imp_with(const std::string& line) {
    return Record{{"things.toml", "\n[imp]\n" + line}}.child("imp");
}

Strings strings_of(const PluginHost& bench) {
    bench.folder().write("words/en.toml", "[say]\nhello = 'Hello, {}!'\nbye = 'Bye'");
    bench.folder().write("words/ko.toml", "[say]\nhello = '{} 안녕'");
    return {bench.host(), "words"};
}

/// Each key of a language, and whether its text has a gap to fill.
std::map<std::string, bool> keys_in(const std::string& file) {
    std::map<std::string, bool> keys;
    for (const Record& table : Record{read_asset(PluginHost{}.host(), file)}.children()) {
        for (const std::string& key : table.keys()) {
            keys[table.name() + '.' + key] = table.text(key).find("{}") != std::string::npos;
        }
    }
    return keys;
}

TEST(TextFile, LosesItsByteOrderMarkAndCarriageReturns) {
    const harness::Scratch scratch;
    EXPECT_EQ(read_text(scratch.write("a", "\xEF\xBB\xBFone\r\ntwo\r\n")).text, "one\ntwo\n");
}

TEST(TextFile, MayBeUtf16EitherWayRoundOrHaveOnlyCarriageReturns) {
    using namespace std::string_view_literals;
    const harness::Scratch scratch;
    EXPECT_EQ(read_text(scratch.write("a", "\xFF\xFEx\0\x48\x22\r\0\n\0"sv)).text, "x≈\n");
    EXPECT_EQ(read_text(scratch.write("a", "\xFE\xFF\0x\x22\x48"sv)).text, "x≈");
    EXPECT_EQ(read_text(scratch.write("a", "one\rtwo\r")).text, "one\ntwo\n");
    EXPECT_THAT(error_from([&] { read_text(scratch.write("cut", "\xFF\xFEx")); }),
                HasSubstr("cut: cannot read it as UTF-16"));
    EXPECT_THAT(error_from([&] { read_text(scratch.write("half", "\xFF\xFE\x3D\xD8x\0"sv)); }),
                HasSubstr("half: cannot read it as UTF-16"));
}

TEST(TextFile, OneThatCannotBeReadIsNamed) {
    const harness::Scratch scratch;
    scratch.write("huge", std::string((4U << 20U) + 1, 'x'));
    scratch.write("folder/file", "");
    const auto error = [&](const char* name) {
        return error_from([&] { read_text(scratch.path(name)); });
    };
    EXPECT_THAT(error("missing"), HasSubstr("missing: cannot read it"));
    EXPECT_THAT(error("folder"), HasSubstr("folder: cannot read it"));
    EXPECT_THAT(error("huge"), HasSubstr("huge: larger than the limit"));
    EXPECT_THAT(error_from([] { read_asset(PluginHost{}.host(), "lost.art"); }),
                HasSubstr("lost.art is missing"));
}

TEST(Record, ReadsEachType) {
    const Record imp = imp_with("a = 1.5\nb = 3\nc = 'oil'\nd = true\ne = '10ff20'\nf = {g = 1}");
    EXPECT_EQ(imp.number("a", {0, 9}), 1.5);
    EXPECT_EQ(imp.integer("b", {3, 3}), 3);
    EXPECT_EQ(imp.text("c"), "oil");
    EXPECT_EQ(imp.choice<Fuel>("c", "coal oil"), Fuel::oil);
    EXPECT_TRUE(imp.flag("d"));
    EXPECT_EQ(imp.color("e"), 0x10FF20U);
    EXPECT_THAT(imp.child("f").keys(), ElementsAre("g"));
}

TEST(Record, FallsBackOnlyForAKeyThatIsMissing) {
    const Record imp = imp_with("wrong = 'many'");
    EXPECT_EQ(imp.integer("absent", {0, 9}, 7), 7);
    EXPECT_EQ(imp.text("absent", "none"), "none");
    EXPECT_FALSE(imp.flag("absent"));
    EXPECT_TRUE(imp.child("absent").keys().empty());
    EXPECT_THAT(error_from([&] { return imp.integer("wrong", {0, 9}, 7); }), HasSubstr("number"));
}

TEST(Record, RefusesANumberOutOfRangeWithItsLine) {
    for (const char* line : {"hp = 10", "hp = -1", "hp = nan", "hp = inf", "hp = true"}) {
        EXPECT_EQ(error_from([&] { return imp_with(line).number("hp", {0, 9}); }),
                  "things.toml:3: imp.hp must be a number from 0 to 9");
    }
}

TEST(Record, RefusesAValueOfTheWrongKind) {
    const Record imp = imp_with("a = 1.5\nb = 'wood'");
    EXPECT_THAT(error_from([&] { return imp.integer("a", {0, 9}); }), HasSubstr("whole number"));
    EXPECT_THAT(error_from([&] { return imp.text("a"); }), HasSubstr("text in quotes"));
    EXPECT_THAT(error_from([&] { return imp.flag("a"); }), HasSubstr("true or false"));
    EXPECT_THAT(error_from([&] { return imp.child("a"); }), HasSubstr("must be a table"));
    EXPECT_THAT(error_from([&] { return imp.color("b"); }), HasSubstr("six hex digits"));
    EXPECT_EQ(error_from([&] { return imp.choice<Fuel>("b", "coal oil"); }),
              "things.toml:4: imp.b must be one of: coal oil");
}

TEST(Record, PointsAtTheTableForAMissingKey) {
    EXPECT_THAT(error_from([] { return imp_with("").text("sprite"); }),
                StartsWith("things.toml:2: imp.sprite is missing"));
}

TEST(Record, ListsTheKeysBesideAMisspelledOne) {
    EXPECT_EQ(error_from([] { imp_with("mass = 1\nhelth = 2").allow_only("health mass"); }),
              "things.toml:4: imp.helth is not one of the keys here: health mass");
}

TEST(Record, GivesTheLineOfBrokenToml) {
    EXPECT_THAT(error_from([] { imp_with("hp = = 1"); }), StartsWith("things.toml:3: not valid"));
}

TEST(Strings, FillTheGapAndShowAMissingKeyAsItself) {
    const Strings strings = strings_of(PluginHost{});
    EXPECT_EQ(strings.get("say.hello", "marine"), "Hello, marine!");
    EXPECT_EQ(strings.get("say.nothing"), "say.nothing");
}

TEST(Strings, EnglishFillsInForWhatALanguageLacks) {
    const Strings strings = strings_of(PluginHost{{"ui.language=ko"}});
    EXPECT_EQ(strings.get("say.hello", "A"), "A 안녕");
    EXPECT_EQ(strings.get("say.bye"), "Bye");
}

TEST(Strings, AutoFollowsTheLocale) {
    const auto hello = [](const char* all, const char* lang) {
        const harness::ScopedVariables locale{
            {{"LC_ALL", all}, {"LC_MESSAGES", ""}, {"LANG", lang}}};
        return strings_of(PluginHost{{"ui.language=auto"}}).get("say.hello", "A");
    };
    EXPECT_EQ(hello("", "ko_KR.UTF-8"), "A 안녕");
    EXPECT_EQ(hello("ko_KR.Utf8", ""), "A 안녕");
    EXPECT_EQ(hello("ko_KR.eucKR", ""), "Hello, A!");
    EXPECT_EQ(hello("C", "ko_KR.UTF-8"), "Hello, A!");
    EXPECT_EQ(hello("", "fi_FI"), "Hello, A!");
}

TEST(Strings, EnglishAndKoreanHaveTheSameKeysAndGaps) {
    const auto english = keys_in("doom/strings/en.toml");
    EXPECT_TRUE(english.contains("hud.ammo"));
    EXPECT_THAT(keys_in("doom/strings/ko.toml"), testing::ContainerEq(english));
}

TEST(Json, IsMeasuredAgainstItsLimitsWithoutBeingBuilt) {
    constexpr std::string_view text = R"([[1.5, "a,[b"], {"c": null, "d": []}])";
    EXPECT_TRUE(summarize_json(text, {3, 7}).is_within_limits);
    EXPECT_FALSE(summarize_json(text, {2, 7}).is_within_limits);
    EXPECT_FALSE(summarize_json(text, {3, 6}).is_within_limits);
}

TEST(Json, GivesItsTopLevelMembersEvenPastItsLimits) {
    const JsonSummary summary = summarize_json(R"({"a": [[{"n": 1}]], "n": 2, "t": "x"})", {1, 1});
    EXPECT_EQ(summary.numbers, (std::map<std::string, double>{{"n", 2}}));
    EXPECT_EQ(summary.texts, (std::map<std::string, std::string>{{"t", "x"}}));
}

} // namespace
} // namespace support
