// The encoder, whose bytes are judged by what a terminal makes of them.

#include "base/text.hpp"
#include "harness/emulator.hpp"
#include "harness/image_metrics.hpp"
#include "screen/encoder.hpp"
#include "screen/shapes.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace agd {
namespace {

class Encoding : public testing::Test {
protected:
    static constexpr Size size{24, 6};
    static constexpr Fidelity moving{5, 10000};
    static constexpr agd_color white = 0xFFFFFF;

    std::string send(Fidelity fidelity = {}) {
        std::string bytes{encoder.encode(screen, fidelity)};
        terminal.feed(bytes);
        return bytes;
    }

    /// The first cell that the terminal shows wrongly, or "".
    [[nodiscard]] std::string mismatch() const {
        for (int row = 0; row < screen.size().rows; ++row) {
            for (int column = 0; column < screen.size().columns; ++column) {
                const agd_cell wanted = screen.row(row)[column];
                const agd_cell shown = terminal.cell(column, row);
                const bool colors_agree =
                    wanted.background == shown.background &&
                    (wanted.glyph == ' ' || wanted.foreground == shown.foreground);
                if (wanted.glyph != shown.glyph || (wanted.glyph != 0 && !colors_agree)) {
                    return fmt::format("column {} of row {}:\n{}", column, row, terminal.text());
                }
            }
        }
        return "";
    }

    /// The first cell with text that the terminal lacks, or "".
    [[nodiscard]] std::string lost_text() const {
        for (int row = 0; row < screen.size().rows; ++row) {
            for (int column = 0; column < screen.size().columns; ++column) {
                if (screen.roles(row)[column] != Role::picture &&
                    screen.row(row)[column].glyph != terminal.cell(column, row).glyph) {
                    return fmt::format("column {} of row {}:\n{}", column, row, terminal.text());
                }
            }
        }
        return "";
    }

    /// Of the cell that is farthest off, at root mean square.
    [[nodiscard]] double worst_error() const {
        double worst = 0;
        for (int row = 0; row < screen.size().rows; ++row) {
            for (int column = 0; column < screen.size().columns; ++column) {
                if (const agd_cell wanted = screen.row(row)[column]; wanted.glyph != 0) {
                    worst = std::max(worst, harness::squared_error(
                                                harness::tile_of(wanted),
                                                harness::tile_of(terminal.cell(column, row))));
                }
            }
        }
        return std::sqrt(worst);
    }

    int pick(std::size_t count) { return static_cast<int>(chance() % count); }

    /// Colours close together, so that the encoder is tempted to reuse its pen.
    void scribble(int words_to_write = 12, agd_color clear = 0) {
        constexpr std::array words{"a", "  ", "▀▄█", "중", "력x", "░░░░░░", "é🬀"};
        for (int i = 0; i < words_to_write; ++i) {
            const std::array place{pick(screen.size().columns), pick(screen.size().rows)};
            const std::array colors{0x804020 + 0x030201 * pick(9), 0x102030 + 0x010203 * pick(9)};
            screen.print(place[0], place[1], words.at(pick(words.size())), colors[0],
                         colors[1] | clear);
        }
    }

    void show(std::vector<agd_cell> picture) {
        const Size extent = screen.size();
        screen.clear(extent);
        screen.paste({picture.data(), extent.columns, extent.rows}, 0, 0);
    }

    void fill(const agd_cell& cell) { show(std::vector(screen.size().area(), cell)); }

    /// A picture whose colours drift along the rows, with a leap now and then.
    void paint() {
        constexpr std::u32string_view glyphs = U"   ▀▀▄▌█░▒▓▘▟#.🬀🬓";
        std::vector<agd_cell> picture(screen.size().area());
        agd_color paper = 0x504030;
        for (agd_cell& cell : picture) {
            paper = (pick(9) == 0 ? chance() : paper + (chance() & 0x030303U)) & 0x7F7F7FU;
            cell = {glyphs[pick(glyphs.size())],
                    paper +
                        static_cast<agd_color>(chance() & (pick(3) == 0 ? 0x7F7F7FU : 0x0F0F0FU)),
                    paper};
        }
        show(picture);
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
    EXPECT_EQ(send(moving), "");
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

TEST_F(Encoding, EachPenIsTakenUpOnceHoweverItsCellsAreScattered) {
    send();
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            screen.print(column, row, "x", white, (row + column) % 2 == 0 ? 0x112233 : 0x445566);
        }
    }
    EXPECT_EQ(std::ranges::count(send(), 'm'), 2);
    EXPECT_EQ(mismatch(), "");
}

TEST_F(Encoding, TextOnItsOwnPaperIsExactAtAnyTolerance) {
    send();
    for (int frame = 0; frame < 100; ++frame) {
        scribble();
        send({.tolerance = 60});
        ASSERT_EQ(mismatch(), "") << frame;
    }
}

TEST_F(Encoding, SlightChangeInAMovingPictureIsNotWorthItsBytes) {
    fill({'#', 0x808080, 0x202020});
    send();
    fill({'#', 0x828282, 0x222222});
    EXPECT_EQ(send(moving), "");
    EXPECT_FALSE(encoder.is_settled());
}

TEST_F(Encoding, FaintLetteringComesAndGoesAtAnyTolerance) {
    fill({' ', 0, 0x404040});
    send();
    screen.print(3, 2, "ghost", 0x484848, AGD_COLOR_CLEAR);
    send({.tolerance = 60});
    EXPECT_TRUE(terminal.shows("ghost"));
    fill({' ', 0, 0x404040});
    send({.tolerance = 60});
    EXPECT_THAT(split(terminal.text(), " \n"), testing::IsEmpty());
}

TEST_F(Encoding, SettlingKeepsToItsBytes) {
    paint();
    send({.tolerance = 30});
    int frames = 0;
    for (; !encoder.is_settled() && frames < 100; ++frames) {
        ASSERT_LT(send({30, 200}).size(), 800U);
    }
    EXPECT_GT(frames, 12);
    EXPECT_EQ(mismatch(), "");
}

/// The property that matters: whatever is drawn, and however much is let pass on the way, the
/// terminal stays near the screen, has all of its text, and ends up the same as it.
TEST_F(Encoding, AnyFramesReplayedInATerminalGiveTheIntendedScreen) {
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        const Size extent{1 + pick(40), 1 + pick(11)};
        const Fidelity fidelity{static_cast<float>(2 + pick(20)), 5000};
        terminal = harness::Emulator{extent};
        terminal.feed("\x1b[?7l");
        encoder.forget();
        screen.clear(extent);
        for (int frame = 0; frame < 6; ++frame) {
            paint();
            scribble(3, pick(2) == 0 ? AGD_COLOR_CLEAR : 0);
            send(fidelity);
            ASSERT_EQ(lost_text(), "");
            ASSERT_LT(worst_error(), 4.5 * fidelity.tolerance);
        }
        for (int frame = 0; frame < 12 && !encoder.is_settled(); ++frame) {
            send(fidelity);
        }
        ASSERT_EQ(mismatch(), "");
        ASSERT_EQ(send(fidelity), "");
    }
}

TEST_F(Encoding, WithAPaletteTheFramesEndUpAsOneSentWholeWould) {
    for (const ColorDepth depth : {ColorDepth::ansi256, ColorDepth::ansi16, ColorDepth::mono}) {
        encoder = Encoder{depth};
        terminal = harness::Emulator{size};
        for (int frame = 0; frame < 30; ++frame) {
            if (frame < 18) {
                paint();
                scribble(3);
            }
            send({12, 5000});
        }
        harness::Emulator fresh{size};
        fresh.feed(Encoder{depth}.encode(screen));
        ASSERT_EQ(terminal.text(), fresh.text());
        for (int i = 0; i < size.columns * size.rows; ++i) {
            const agd_cell whole = fresh.cell(i % size.columns, i / size.columns);
            const agd_cell pieced = terminal.cell(i % size.columns, i / size.columns);
            ASSERT_TRUE(whole.glyph == 0 || harness::tile_of(pieced) == harness::tile_of(whole));
        }
    }
}

TEST_F(Encoding, BrownsStayBrownIn256Colours) {
    for (const agd_color brown :
         {0x3B2B1BU, 0x53402AU, 0x6B4727U, 0x77583CU, 0x8F6B47U, 0xA3835FU}) {
        for (const std::uint32_t glyph : {U' ', U'▓', U'=', U'['}) {
            fill({glyph, brown + 0x181410, brown});
            const agd_color seen = average_color(Palette{ColorDepth::ansi256}.reduce(screen, 0)[0]);
            const auto [red, green, blue] = std::array<int, 3>{static_cast<int>(seen >> 16U & 255),
                                                               static_cast<int>(seen >> 8U & 255),
                                                               static_cast<int>(seen & 255)};
            SCOPED_TRACE(fmt::format("{:06x} as {} shows as {:06x}", brown, to_utf8(glyph), seen));
            EXPECT_GE(red - green, 8);
            EXPECT_GE(green - blue, 8);
            EXPECT_NEAR(luma(seen), luma(average_color(screen.row(0)[0])), 20);
        }
    }
}

TEST_F(Encoding, ForgettingRepaintsATerminalThatWasDisturbed) {
    scribble();
    send();
    terminal.feed("\x1b[m\x1b[2J\x1b[3;3Hprompt$");
    encoder.forget();
    send(moving);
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
    screen.print(0, 0, "중a ", white, white);
    screen.print(4, 0, "█z", 0x040404, 0);
    screen.print(6, 0, " y", 0, white);
    EXPECT_THAT(send(), testing::Not(testing::HasSubstr("m")));
    EXPECT_THAT(terminal.line(0), testing::StartsWith("중a█ z y"));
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
