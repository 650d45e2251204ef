// The screen's layers, and the encoder, whose bytes are judged by what a terminal makes of them.

#include "base/text.hpp"
#include "harness/emulator.hpp"
#include "screen/encoder.hpp"
#include "screen/stand_ins.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

namespace agd {
namespace {

using Fidelity = Encoder::Fidelity;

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
            ASSERT_THAT(ascii_stand_in({glyph, white, 0}),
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
        EXPECT_THAT(std::string{Encoder{depth}.encode(screen, Fidelity::exact)},
                    testing::EndsWith("# "));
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

class Encoding : public testing::Test {
protected:
    static constexpr Size size{24, 6};

    std::string send(Fidelity fidelity = Fidelity::exact) {
        std::string bytes{encoder.encode(screen, fidelity)};
        terminal.feed(bytes);
        return bytes;
    }

    /// The first cell that the terminal shows wrongly, or "".
    [[nodiscard]] std::string mismatch(int tolerance = 0) const {
        const auto near = [&](agd_color a, agd_color b) {
            return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
                return std::abs(static_cast<int>(((a >> shift) & 255) - ((b >> shift) & 255))) <=
                       tolerance;
            });
        };
        for (int row = 0; row < screen.size().rows; ++row) {
            for (int column = 0; column < screen.size().columns; ++column) {
                const agd_cell wanted = screen.row(row)[column];
                const agd_cell shown = terminal.cell(column, row);
                const bool colors_agree =
                    near(wanted.background, shown.background) &&
                    (wanted.glyph == ' ' || near(wanted.foreground, shown.foreground));
                if (wanted.glyph != shown.glyph || (wanted.glyph != 0 && !colors_agree)) {
                    return fmt::format("column {} of row {}:\n{}", column, row, terminal.text());
                }
            }
        }
        return "";
    }

    /// Colours close together, so that the encoder is tempted to reuse its pen.
    void scribble() {
        constexpr std::array words{"a", "  ", "▀▄█", "중", "력x", "░░░░░░"};
        const auto pick = [&](std::size_t count) { return static_cast<int>(chance() % count); };
        for (int i = 0; i < 12; ++i) {
            const std::array place{pick(size.columns), pick(size.rows)};
            const std::array colors{0x804020 + 0x030201 * pick(9), 0x102030 + 0x010203 * pick(9)};
            screen.print(place[0], place[1], words.at(pick(words.size())), colors[0], colors[1]);
        }
    }

    Screen screen{size};
    Encoder encoder{ColorDepth::truecolor};
    harness::Emulator terminal{size};
    std::minstd_rand chance{1}; // NOLINT(bugprone-random-generator-seed): failures must repeat
};

TEST_F(Encoding, TerminalShowsEachOfManyFramesExactly) {
    for (int frame = 0; frame < 200; ++frame) {
        scribble();
        send();
        ASSERT_EQ(mismatch(), "") << frame;
    }
}

TEST_F(Encoding, StillScreenCostsNothing) {
    scribble();
    EXPECT_NE(send(), "");
    EXPECT_EQ(send(), "");
    EXPECT_EQ(send(Fidelity::moving), "");
}

TEST_F(Encoding, OnlyTheChangedCellIsSent) {
    screen.print(0, 2, "abcdefghij", white, 0);
    send();
    screen.print(4, 2, "X", 0xFF0000, 0x0000FF);
    harness::Emulator blank{size};
    blank.feed(send());
    EXPECT_THAT(split(blank.text(), " \n"), testing::ElementsAre("X"));
    EXPECT_EQ(mismatch(), "");
}

TEST_F(Encoding, RunOfOneColourSetsThePenOnce) {
    send();
    screen.print(2, 1, "abcdef", 0x112233, 0x445566);
    EXPECT_THAT(send(), testing::EndsWith("mabcdef"));
}

TEST_F(Encoding, MovingPictureStaysCloseAndBecomesExactAtRest) {
    for (int frame = 0; frame < 100; ++frame) {
        scribble();
        send(Fidelity::moving);
        ASSERT_EQ(mismatch(12), "") << frame;
    }
    for (int frame = 0; frame < 5; ++frame) {
        send(Fidelity::moving);
    }
    EXPECT_EQ(mismatch(), "");
    EXPECT_EQ(send(Fidelity::moving), "");
}

TEST_F(Encoding, SlightChangeInAMovingPictureIsNotWorthItsBytes) {
    screen.print(0, 0, "abc", 0x808080, 0x202020);
    send();
    screen.print(0, 0, "abc", 0x828282, 0x222222);
    EXPECT_EQ(send(Fidelity::moving), "");
}

TEST_F(Encoding, ForgettingRepaintsATerminalThatWasDisturbed) {
    scribble();
    send();
    terminal.feed("\x1b[m\x1b[2J\x1b[3;3Hprompt$");
    encoder.forget();
    send(Fidelity::moving);
    EXPECT_EQ(mismatch(), "");
}

TEST_F(Encoding, NewSizeIsSentWhole) {
    send();
    constexpr Size wide{1000, 7};
    terminal.resize(wide);
    screen.clear(wide);
    scribble();
    send();
    screen.print(999, 6, "z", white, 0x010203);
    send();
    EXPECT_EQ(mismatch(), "");
}

TEST_F(Encoding, MonoKeepsTextShadesBlocksAndSetsNoColour) {
    encoder = Encoder{ColorDepth::mono};
    screen.print(0, 0, "중a ", 0x00FF00, white);
    screen.print(4, 0, "█z", 0x040404, 0);
    EXPECT_THAT(send(), testing::Not(testing::HasSubstr("m")));
    EXPECT_THAT(terminal.line(0), testing::StartsWith("중a█ z "));
}

TEST_F(Encoding, ColouredLinesPaintTheSameScreen) {
    scribble();
    terminal.resize({size.columns, size.rows + 1});
    for (const std::string& line : split(encoder.to_lines(screen, true), "\n")) {
        EXPECT_THAT(line, testing::EndsWith("\x1b[m"));
        terminal.feed(line + "\r\n");
    }
    EXPECT_EQ(mismatch(), "");
}

} // namespace
} // namespace agd
