// Draws the automap's lines: in braille dots, two by four to a cell, or else in ASCII characters.
#pragma once

#include "map/geometry.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

class Plotter {
public:
    struct Ink {
        agd_color color;
        int rank; ///< a cell has one colour, which comes from its highest-ranked line
    };

    Plotter(int columns, int rows, bool braille);

    /// Coordinates are in dots, which are about square, from the top left. The line is clipped.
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
