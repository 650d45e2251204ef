// Writing text on a frame's overlay. Whatever falls outside is cut off.
#pragma once

#include <agdoom/cells.h>
#include <agdoom/host.h>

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

    /// The same cells, less the rows from this one down.
    [[nodiscard]] Canvas above(int row) const;

    /// The cells from this row down.
    [[nodiscard]] Canvas below(int row) const;

    /// In columns.
    [[nodiscard]] int width_of(std::string_view text) const;

    /// The text in lines no wider than `width`, broken between words where it can be.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width) const;

    /// The text, ending in ".." if it had to be cut to that width.
    [[nodiscard]] std::string shortened(std::string_view text, int width) const;

    /// Returns the column after the character.
    int put(int x, int y, char32_t glyph, Pen pen);

    /// Returns the column after the text.
    int print(int x, int y, std::string_view text, Pen pen);

    /// In the middle of the area's width, on its row `row`.
    void print_centered(const Rect& area, int row, std::string_view text, Pen pen);

    void fill(const Rect& area, char32_t glyph, Pen pen);

    /// Blank, inside a border of these six lines: level, upright, and the corners in reading order.
    void box(const Rect& area, std::u32string_view lines, Pen pen);

    /// A box with a double border and a title, in the middle of the canvas. Returns its inside.
    Rect panel(int width, int height, std::string_view title, Pen border);

private:
    [[nodiscard]] int width_of(char32_t glyph) const;

    /// As much of the text's start as fits, and at least one character.
    [[nodiscard]] std::string_view start_of(std::string_view text, int width) const;

    const agd_host* host_;
    agd_grid grid_;
};

} // namespace support
