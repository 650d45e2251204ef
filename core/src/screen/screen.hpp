// A whole screen of cells, and the layering that makes plugins' cells safe to send.
#pragma once

#include <agdoom/cells.h>

#include <span>
#include <string_view>
#include <vector>

namespace agd {

struct Size {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(columns) * rows; }
    bool operator==(const Size&) const = default;
};

inline constexpr Size smallest_screen{60, 20};
inline constexpr Size reference_screen{100, 40};
inline constexpr Size largest_screen{1000, 500};

inline constexpr agd_cell black_cell{' ', 0, 0};

/// Every glyph in it can be printed. A double-width glyph is followed by a cell with glyph 0.
class Screen {
public:
    Screen() = default;
    explicit Screen(Size size) { clear(size); }

    /// A screen held to AGD_GLYPHS_ASCII gives text that is laid on it ASCII stand-ins, and is
    /// sent without the shades that mix colours.
    void clear(Size size, std::uint32_t glyphs = AGD_GLYPHS_ALL);

    /// Copies a renderer's cells, which must fit, to a place on a screen that is still clear.
    void paste(const agd_grid& picture, int column, int row);

    /// Lays text over the picture. The overlay is the size of the screen.
    void overlay(const agd_grid& text);

    /// One line of text, cut off at the edge.
    void print(int column, int row, std::string_view text, agd_color foreground,
               agd_color background);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool is_ascii() const { return ascii_; }
    [[nodiscard]] std::span<const agd_cell> row(int index) const {
        return std::span{cells_}.subspan(offset(0, index), size_.columns);
    }

private:
    [[nodiscard]] std::size_t offset(int column, int row) const {
        return static_cast<std::size_t>(row) * size_.columns + column;
    }

    /// Art in stand-ins is lost among a picture's characters, unless a blank sets it off.
    void clear_around_blocks(const agd_grid& text);

    /// Returns the columns used.
    int put(int column, int row, agd_cell cell);

    Size size_;
    bool ascii_ = false;
    std::vector<agd_cell> cells_;
};

inline constexpr std::uint32_t first_sextant = 0x1FB00;

constexpr bool is_sextant(std::uint32_t glyph) {
    return glyph >= first_sextant && glyph < first_sextant + 60;
}

/// A bit for each sixth that is inked, in reading order. Unicode skips the two that are ▌ and ▐.
constexpr unsigned sextant_pattern(std::uint32_t glyph) {
    const unsigned index = glyph - first_sextant;
    return index + 1 + index / 20;
}

/// Whether a glyph is one of Unicode's block elements: halves, quarters, sixths and shades.
constexpr bool is_block(std::uint32_t glyph) {
    return (glyph >= U'▀' && glyph <= U'▟') || is_sextant(glyph);
}

/// The colour of a cell from across the room.
agd_color average_color(const agd_cell& cell);

} // namespace agd
