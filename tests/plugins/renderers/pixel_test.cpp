// The pixel renderer, judged by how closely its cells give back the picture.

#include "easel.hpp"
#include "screen/shapes.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

constexpr agd_color brown = 0x806030;
constexpr agd_color teal = 0x207878; // about as bright, so only colour tells them apart

/// Whether a block inks the part of its cell at a place from 0 to 1.
bool inks(std::uint32_t glyph, double x, double y) {
    const unsigned column = x < 0.5 ? 0 : 1;
    if (agd::is_sextant(glyph)) {
        return (agd::sextant_pattern(glyph) >> (2 * static_cast<unsigned>(y * 3) + column) & 1U) !=
               0;
    }
    const std::size_t pattern = std::u32string_view{U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"}.find(glyph);
    EXPECT_LT(pattern, 16U) << "not a block: " << glyph;
    return (pattern >> ((y < 0.5 ? 0 : 2) + column) & 1U) != 0;
}

/// Each cell shows its own number, in binary, as a pattern of two colours.
void expect_every_pattern_exact(const std::string& blocks, int across, int down) {
    const auto color_at = [&](double x, double y) {
        const unsigned cell = static_cast<int>(y) * Easel::size.columns + static_cast<int>(x);
        const unsigned part =
            static_cast<int>(y * down) % down * across + static_cast<int>(x * across) % across;
        return (cell >> part & 1U) != 0 ? brown : teal;
    };
    const auto cells = Easel{"pixel", blocks}.cells(
        [&](double x, double y) { return Sample{AGD_SURFACE_BRICK, color_at(x, y), 100}; });
    for (int i = 0; i < 64; ++i) {
        const auto [row, column] = std::div(i, Easel::size.columns);
        for (const double y : {0.1, 0.4, 0.6, 0.9}) {
            for (const double x : {0.25, 0.75}) {
                const agd_cell& cell = cells[i];
                ASSERT_EQ(inks(cell.glyph, x, y) ? cell.foreground : cell.background,
                          color_at(column + x, row + y))
                    << "pattern " << i;
            }
        }
    }
}

TEST(Pixel, GivesBackAnyQuadrantsOfTwoColoursExactly) {
    expect_every_pattern_exact("video.gamma=1", 2, 2);
}

TEST(Pixel, GivesBackHalvesOrSextantsWhenTheOptionSaysSo) {
    expect_every_pattern_exact("plugin.pixel.blocks=halves", 1, 2);
    expect_every_pattern_exact("plugin.pixel.blocks=sextants", 2, 3);
}

TEST(Pixel, GroupsLikeColoursAndAveragesThem) {
    const agd_cell cell = Easel{"pixel"}.cells([](double x, double y) {
        const agd_color tone = (x < 0.5 ? 0x20 : 0xA0) + (y < 0.5 ? 0 : 0x10);
        return Sample{AGD_SURFACE_BRICK, tone * 0x010101, 100};
    })[0];
    EXPECT_EQ(cell.glyph, U'▐');
    EXPECT_EQ(cell.foreground, 0xA8A8A8U);
    EXPECT_EQ(cell.background, 0x282828U);
}

TEST(Pixel, SpendsNoBlockOnADifferenceTooSmallToSee) {
    for (const agd_cell& cell : Easel{"pixel"}.cells([](double x, double /*y*/) {
             return Sample{AGD_SURFACE_BRICK, brown + static_cast<int>(x * 2) % 2 * 0x020202, 100};
         })) {
        ASSERT_EQ(cell.glyph, U' ');
    }
}

} // namespace
} // namespace harness
