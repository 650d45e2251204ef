// Draws text and boxes on a frame's overlay, clipped to its bounds.
#pragma once

#include <agdoom/cells.h>
#include <agdoom/host.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace support {

struct Pen {
    agd_color foreground = 0xFFFFFF;
    agd_color background = AGD_COLOR_CLEAR;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

class Canvas {
public:
    Canvas(const agd_host* host, const agd_grid& grid) : host_(host), grid_(grid) {}

    [[nodiscard]] int columns() const { return grid_.columns; }
    [[nodiscard]] int rows() const { return grid_.rows; }

    /// A sub-canvas of the rows above `row`.
    [[nodiscard]] Canvas above(int row) const;

    /// A sub-canvas of the rows from `row` down.
    [[nodiscard]] Canvas below(int row) const;

    /// The text's display width, in columns.
    [[nodiscard]] int width_of(std::string_view text) const;

    /// Word-wraps to `width` columns. A word is split only if it is wider than that.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

    /// The text, ending in ".." if it had to be cut to that width.
    [[nodiscard]] std::string shortened(std::string_view text, int width) const;

    /// Returns the column after the character.
    int put(int x, int y, char32_t glyph, Pen pen);

    /// Returns the column after the text.
    int print(int x, int y, std::string_view text, Pen pen);

    /// Centres the text across the area, on the area's row `row`.
    void print_centered(const Rect& area, int row, std::string_view text, Pen pen);

    void fill(const Rect& area, char32_t glyph, Pen pen);

    /// Replaces every cell. `cells` were drawn on a canvas of the same size.
    void cover_with(std::span<const agd_cell> cells);

    /// Draws an empty box. `lines` holds six border glyphs: horizontal, vertical, and the four
    /// corners in reading order.
    void box(const Rect& area, std::u32string_view lines, Pen pen);

    /// A box with a double border and a title, in the middle of the canvas. Returns its inside.
    Rect panel(int width, int height, std::string_view title, Pen border);

private:
    [[nodiscard]] int width_of(char32_t glyph) const;

    /// The longest prefix that fits in `width` columns, but at least one character.
    [[nodiscard]] std::string_view start_of(std::string_view text, int width) const;

    const agd_host* host_;
    agd_grid grid_;
};

} // namespace support
