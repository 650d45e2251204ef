// Text, files, paths and the log.

#include "base/files.hpp"
#include "base/log.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "harness/scratch.hpp"

#include <gmock/gmock.h>

namespace agd {
namespace {

using namespace std::string_view_literals;
using harness::error_from;
using harness::Scratch;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Printable, LeavesOrdinaryTextOfAnyScriptAlone) {
    EXPECT_EQ(printable("E1M1 é 중력 █"), "E1M1 é 중력 █");
}

TEST(Printable, SpellsOutControls) {
    EXPECT_EQ(printable("a\x1b[2J\n\0\x7f"sv), R"(a\x1b[2J\x0a\x00\x7f)");
    EXPECT_EQ(printable(to_utf8(0x9B)), R"(\xc2\x9b)");
}

TEST(Printable, SpellsOutMarksThatReorderText) {
    EXPECT_EQ(printable(to_utf8(0x202E)), R"(\xe2\x80\xae)");
}

TEST(Printable, SpellsOutMalformedBytesAndKeepsWhatFollows) {
    EXPECT_EQ(printable("\x9bz"), R"(\x9bz)");
    EXPECT_EQ(printable("\xe2\x96z"), R"(\xe2\x96z)");
    EXPECT_EQ(printable("\xc0\x9b"), R"(\xc0\x9b)") << "an overlong ESC";
    EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)") << "a surrogate";
}

TEST(Utf8, RoundTripsAtTheEdgesOfEachLength) {
    const std::u32string edges{0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};
    std::string text;
    for (const char32_t glyph : edges) {
        text += to_utf8(glyph);
    }
    EXPECT_EQ(text.size(), 1U + 2 + 2 + 3 + 3 + 4 + 4);
    EXPECT_TRUE(to_glyphs(text) == edges);
}

TEST(GlyphWidth, IsOneForLatinAndBlocksAndTwoForHangul) {
    EXPECT_EQ(glyph_width(U'é'), 1U);
    EXPECT_EQ(glyph_width(U'▀'), 1U);
    EXPECT_EQ(glyph_width(U'중'), 2U);
}

TEST(GlyphWidth, IsZeroForWhatCannotBeShown) {
    for (const std::uint32_t glyph : {0U, 0x1BU, 0x7FU, 0x9BU, 0x301U, 0xD800U, 0x110000U, ~0U}) {
        EXPECT_EQ(glyph_width(glyph), 0U) << glyph;
    }
}

TEST(Numbers, MustBeFiniteAndFillTheText) {
    EXPECT_EQ(parse_number("-2.5"), -2.5);
    for (const char* text : {"", "2.5x", "2,5", "nan", "inf", "1e999"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
}

TEST(Counts, HaveNoSignAndDoNotWrap) {
    EXPECT_EQ(parse_count("18446744073709551615"), UINT64_MAX);
    for (const char* text : {"", "-1", "1.0", "18446744073709551616"}) {
        EXPECT_FALSE(parse_count(text)) << text;
    }
}

TEST(Suggestion, OffersOnlyALikelyCorrection) {
    const auto words = split(" block  gritty\tred_mist ");
    EXPECT_EQ(suggestion("grity", words), "; did you mean gritty?");
    EXPECT_EQ(suggestion("opengl", words), "");
}

TEST(TextFile, IsReadAsUtf8WhateverItsByteOrderMark) {
    const Scratch folder;
    for (const std::string_view bytes :
         {"\xEF\xBB\xBFz중😀"sv, "\xFF\xFEz\0\x11\xC9\x3D\xD8\0\xDE"sv,
          "\xFE\xFF\0z\xC9\x11\xD8\x3D\xDE\0"sv}) {
        EXPECT_EQ(read_text_file(folder.write("text", bytes), 1), "z중😀");
    }
}

TEST(TextFile, ThatCannotBeReadIsNamedWithTheCause) {
    const Scratch folder;
    EXPECT_THAT(error_from([&] { read_text_file(folder.path("gone"), 1); }),
                HasSubstr("gone: cannot open it: No such file"));
    EXPECT_THAT(error_from([&] { read_text_file(folder.path(), 1); }), HasSubstr("Is a directory"));
}

TEST(TextFile, ThatNeverEndsIsRefused) {
    EXPECT_THAT(error_from([] { read_text_file("/dev/zero", 1); }), HasSubstr("limit of 1 MB"));
}

TEST(OutputFile, IsOnDiskAfterEachWrite) {
    const Scratch folder;
    OutputFile file{folder.path("out")};
    file.write("one\n");
    EXPECT_EQ(folder.read("out"), "one\n");
}

TEST(Log, KeepsEachWarningOnceAndPrintable) {
    const Scratch folder;
    Log log{folder.path("new/folder/log")};
    log.info("hello");
    log.warn("bell\a");
    log.warn("bell\a");
    log.error("broken");
    EXPECT_THAT(log.warnings(), ElementsAre(R"(bell\x07)"));
    EXPECT_THAT(log.errors(), ElementsAre("broken"));
    EXPECT_EQ(folder.read("new/folder/log"), "info: hello\nwarning: bell\\x07\nerror: broken\n");
}

TEST(Log, GoesOnWithoutItsFile) {
    const Scratch folder;
    Log log{folder.write("a_file", "") + "/log"};
    log.warn("noted");
    EXPECT_THAT(log.warnings(), ElementsAre("noted"));
}

TEST(Paths, OfAnInstalledGameMoveWithIt) {
    const Paths paths = Paths::around("/moved/prefix/bin/agdoom");
    EXPECT_THAT(paths.assets.string(), testing::StartsWith("/moved/prefix/"));
    ASSERT_EQ(paths.stock_plugins.size(), 1U);
    EXPECT_THAT(paths.stock_plugins[0].string(), testing::StartsWith("/moved/prefix/"));
}

} // namespace
} // namespace agd
