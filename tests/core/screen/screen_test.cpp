// The screen's layers, and what makes them safe to send.

#include "base/text.hpp"
#include "screen/ascii_fallback.hpp"
#include "screen/encoder.hpp"
#include "screen/shapes.hpp"

#include <gmock/gmock.h>

namespace agd {
namespace {

constexpr agd_color white = 0xFFFFFF;

Screen line_of(std::string_view text, int columns = 6) {
    Screen screen{{columns, 1}};
    screen.print(0, 0, text, white, 0);
    return screen;
}

std::string text_of(const Screen& screen) {
    return Encoder{ColorDepth::truecolor}.to_lines(screen, false);
}

TEST(Screen, PrintingStopsAtTheEdges) {
    Screen screen = line_of("abcdefgh");
    screen.print(0, 1, "below", white, 0);
    screen.print(-1, 0, "left", white, 0);
    EXPECT_EQ(text_of(screen), "abcdef\n");
}

TEST(Screen, WideGlyphTakesTwoColumnsAndIsNeverCutInHalf) {
    EXPECT_EQ(text_of(line_of("a중력중")), "a중력\uFFFD\n");
}

TEST(Screen, CoveringHalfOfAWideGlyphBlanksTheOtherHalf) {
    Screen screen = line_of("중력중");
    screen.print(1, 0, "한", white, 0);
    screen.print(4, 0, "x", white, 0);
    EXPECT_EQ(text_of(screen), " 한 x \n");
}

std::string in_ascii(std::string_view text) {
    Screen screen;
    screen.clear({10, 1}, AGD_GLYPHS_ASCII);
    screen.print(0, 0, text, white, 0);
    return text_of(screen);
}

TEST(AsciiScreen, ShapesGetStandInsAndOtherTextStays) {
    EXPECT_EQ(in_ascii("╔═┬─│█▒░▀▄"), "+=+-|#:.\"=\n");
    EXPECT_EQ(in_ascii("←→■ 중력é×"), "<># 중력éx\n");
}

TEST(AsciiScreen, BrailleBecomesTheStrokeThatItsDotsLieAlong) {
    EXPECT_EQ(in_ascii("⠀⡇⣀⠤⠉⡜⢣⣿⠄⠁"), " |_-\"/\\#.'\n");
}

TEST(AsciiScreen, EveryBoxBlockAndBraillePatternHasAStandIn) {
    for (const auto& [first, count] : {std::pair{0x2500U, 160U}, {0x2800, 256}, {0x1FB00, 60}}) {
        for (std::uint32_t glyph = first; glyph < first + count; ++glyph) {
            ASSERT_THAT(ascii_replacement({glyph, white, 0}),
                        testing::AllOf(testing::Ge(32U), testing::Lt(127U)));
        }
    }
}

TEST(AsciiScreen, ArtIsSolidInsideAndSetOffFromThePictureButACrosshairHidesNothing) {
    Screen screen;
    screen.clear({9, 1}, AGD_GLYPHS_ASCII);
    screen.print(0, 0, ":::::::::", white, 0);
    std::vector<agd_cell> art(9);
    art[2] = {U'▀', white, 0x900000};
    art[3] = {U'▀', white, AGD_COLOR_CLEAR};
    art[7] = {'+', white, AGD_COLOR_CLEAR};
    screen.overlay({art.data(), 9, 1});
    EXPECT_EQ(text_of(screen), ": #\" ::+:\n");
}

TEST(AsciiScreen, KeepsItsColoursAndIsSentWithoutShadesAtAnyDepth) {
    Screen screen;
    screen.clear({2, 1}, AGD_GLYPHS_ASCII);
    screen.print(0, 0, "█ ", 0xC08040, 0x604020);
    EXPECT_EQ(screen.row(0)[0].foreground, 0xC08040U);
    EXPECT_EQ(screen.row(0)[0].background, 0x604020U);
    for (const ColorDepth depth : {ColorDepth::ansi256, ColorDepth::ansi16, ColorDepth::mono}) {
        EXPECT_THAT(std::string{Encoder{depth}.encode(screen)}, testing::EndsWith("# "));
    }
}

TEST(Screen, ASextantCountsForTheShareOfTheCellThatItInks) {
    EXPECT_EQ(average_color({U'🬀', 0x808080, 0}), 0x202020U);
    EXPECT_EQ(average_color({U'🬻', 0x808080, 0}), 0x606060U);
}

TEST(Screen, ControlsNeverGetThroughAnyLayer) {
    for (const std::uint32_t glyph : {0x07U, 0x0AU, 0x1BU, 0x7FU, 0x9BU, 0x202EU, 0xD800U}) {
        std::vector<agd_cell> cells{{glyph, white, 0}, {}, {}};
        Screen screen{{3, 1}};
        screen.paste({cells.data(), 1, 1}, 1, 0);
        screen.overlay({cells.data(), 3, 1});
        screen.print(2, 0, to_utf8(glyph), white, 0);
        EXPECT_EQ(text_of(screen), "\uFFFD\uFFFD\uFFFD\n") << glyph;
    }
}

TEST(Screen, RenderersGlyphsMustBeOneColumnWide) {
    std::vector<agd_cell> cells{{U'중', white, 0}, {0, white, 0}, {U'▀', ~0U, ~0U}};
    Screen screen{{3, 1}};
    screen.paste({cells.data(), 3, 1}, 0, 0);
    EXPECT_EQ(text_of(screen), "\uFFFD\uFFFD▀\n");
    EXPECT_EQ(screen.row(0)[2].background, white);
}

TEST(Screen, OverlayLetsThePictureShowThrough) {
    Screen screen{{3, 1}};
    screen.print(0, 0, "▀▀▀", 0xC80000, 0x000064);
    std::vector<agd_cell> text{{}, {'a', white, AGD_COLOR_CLEAR}, {'b', white, 0x123456}};
    screen.overlay({text.data(), 3, 1});
    EXPECT_EQ(text_of(screen), "▀ab\n");
    EXPECT_EQ(screen.row(0)[1].background, 0x640032U);
    EXPECT_EQ(screen.row(0)[2].background, 0x123456U);
}

} // namespace
} // namespace agd
