// Draws lines in cells: in braille dots, two by four to a cell, or else in | - / and \ characters.
#pragma once

#include "map/geometry.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

class Plotter {
public:
    struct Ink {
        agd_color color;
        int rank; ///< a cell has one colour, and the highest rank gives it
    };

    Plotter(int columns, int rows, bool braille);

    /// In dots, which are about square, from the top left. Either end may be off the page.
    void line(Vec2 from, Vec2 to, Ink ink);

    [[nodiscard]] Vec2 size() const { return {2.0 * columns_, 4.0 * rows_}; }

    void draw(support::Canvas& canvas, agd_color paper) const;

private:
    struct Cell {
        char32_t glyph = ' ';
        Ink ink{0, -1};
    };

    void plot(int x, int y, char stroke, Ink ink);

    int columns_;
    int rows_;
    bool braille_;
    std::vector<Cell> cells_;
};

} // namespace doom
