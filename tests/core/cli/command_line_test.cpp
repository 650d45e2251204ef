// The command line.

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"

#include <gmock/gmock.h>

namespace agd {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

CommandLine parse(std::string_view line) {
    return parse_command_line(split(line));
}

/// What the mode is given, as "name=value name=value ".
std::string passed_on(std::string_view line) {
    std::string text;
    for (const auto& [name, value] : parse(line).mode_arguments) {
        text.append(name).append("=").append(value).append(" ");
    }
    return text;
}

std::string usage_error(std::string_view line) {
    try {
        parse(line);
    } catch (const Error& error) {
        return error.fault() == Fault::usage ? error.what() : "not a usage error";
    }
    return "accepted";
}

TEST(Options, NoneMeansPlayDoomInTheTerminal) {
    const CommandLine options = parse("");
    EXPECT_EQ(options.task, CommandLine::Task::play);
    EXPECT_EQ(options.mode, "doom");
    EXPECT_FALSE(options.headless);
    EXPECT_THAT(options.mode_arguments, testing::IsEmpty());
}

TEST(Options, DoomStyleFlagsWorkInAnyCase) {
    EXPECT_EQ(passed_on("-IWAD Doom.wad -file a.wad b.wad -skill 4 -NoMonsters"),
              "iwad=Doom.wad file=a.wad file=b.wad skill=4 nomonsters= ");
    EXPECT_TRUE(parse("-nosound").no_sound);
}

TEST(Options, WarpTakesANameANumberOrAnEpisodeAndAMap) {
    EXPECT_EQ(passed_on("--warp=training"), "warp=training ");
    EXPECT_EQ(passed_on("-warp 7 -skill 2"), "warp=7 skill=2 ");
    EXPECT_EQ(passed_on("-warp 2 3"), "warp=E2M3 ");
}

TEST(Options, LoadIsPassedOnAsTypedAndExcludesWarp) {
    EXPECT_EQ(passed_on("--load Auto"), "load=Auto ");
    EXPECT_EQ(passed_on("-LoadGame 2"), "load=2 ");
    EXPECT_THAT(usage_error("--load 1 --warp E1M1"), HasSubstr("excludes"));
}

TEST(Options, AScriptOrARecordTellsTheModeToSkipItsMenus) {
    EXPECT_EQ(passed_on("--script a.txt"), "replay= ");
    EXPECT_EQ(passed_on("--record a.txt"), "replay= ");
}

TEST(Options, BareWadIsToldApartFromAFile) {
    EXPECT_EQ(passed_on("--set a=1 some.wad --plugin-dir x other.wad"),
              "wad=some.wad wad=other.wad ");
}

TEST(Options, DoubleDashEndsTheFlags) {
    EXPECT_EQ(passed_on("-- -nosound"), "wad=-nosound ");
}

TEST(Options, RepeatableFlagsAddUpInOrder) {
    const CommandLine options = parse("--set a=1 --plugin-dir x --set b=[1,2] --plugin-dir [y]");
    EXPECT_THAT(options.overrides, ElementsAre("a=1", "b=[1,2]"));
    EXPECT_THAT(options.plugin_folders, ElementsAre("x", "[y]"));
    EXPECT_EQ(passed_on("--file a --file b"), "file=a file=b ");
}

TEST(Options, OfOtherRepeatedFlagsTheLastWins) {
    EXPECT_EQ(parse("--seed 1 --seed 18446744073709551615").seed, UINT64_MAX);
}

TEST(Options, SizeGoesFromTheSmallestScreenToTheLargest) {
    EXPECT_EQ(parse("--size 60x20").size, smallest_screen);
    EXPECT_EQ(parse("--size 1000X500").size, largest_screen);
    for (const std::string size : {"59x20", "60x19", "1001x40", "100", "axb", "100x40x2"}) {
        EXPECT_THAT(usage_error("--size " + size), HasSubstr("from 60x20 to 1000x500")) << size;
    }
}

TEST(Options, OnlyAGameByHandWithNoSeedDrawsOne) {
    EXPECT_TRUE(parse("--warp E1M1").draws_seed);
    for (const char* flags : {"--seed 1", "--script a", "--record a", "--headless --script a"}) {
        EXPECT_FALSE(parse(flags).draws_seed) << flags;
        EXPECT_EQ(parse(flags).seed, 1U);
    }
}

TEST(Options, SeedMustBeAWholeNumber) {
    for (const std::string seed : {"-1", "1.5", "lucky"}) {
        EXPECT_THAT(usage_error("--seed " + seed), HasSubstr("whole number")) << seed;
    }
}

TEST(Options, ScreenshotMustNameAKnownFormat) {
    EXPECT_EQ(parse("--screenshot A.ANS").screenshot, "A.ANS");
    EXPECT_THAT(usage_error("--screenshot a.png"), HasSubstr(".txt (plain) or .ans"));
}

TEST(Options, MistakesPointToTheHelp) {
    for (const char* line : {"--fly", "--iwad", "--json", "--check --list-plugins"}) {
        EXPECT_THAT(usage_error(line), HasSubstr("see agdoom --help")) << line;
    }
}

} // namespace
} // namespace agd
