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

    void clear(Size size);

    /// Copies a renderer's cells, which must fit, to a place on a screen that is still clear.
    void paste(const agd_grid& picture, int column, int row);

    /// Lays text over the picture. The overlay is the size of the screen.
    void overlay(const agd_grid& text);

    /// One line of text, cut off at the edge.
    void print(int column, int row, std::string_view text, agd_color foreground,
               agd_color background);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<const agd_cell> row(int index) const {
        return std::span{cells_}.subspan(offset(0, index), size_.columns);
    }

private:
    [[nodiscard]] std::size_t offset(int column, int row) const {
        return static_cast<std::size_t>(row) * size_.columns + column;
    }

    /// Returns the columns used.
    int put(int column, int row, agd_cell cell);

    Size size_;
    std::vector<agd_cell> cells_;
};

/// Whether a glyph is one of Unicode's block elements: halves, quarters and shades.
constexpr bool is_block(std::uint32_t glyph) {
    return glyph >= U'▀' && glyph <= U'▟';
}

/// The colour of a cell from across the room.
agd_color average_color(const agd_cell& cell);

} // namespace agd
