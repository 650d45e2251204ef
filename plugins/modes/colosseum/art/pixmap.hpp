// A bitmap of square pixels, shown as two pixels per terminal cell.
#pragma once

#include "support/ui/canvas.hpp"

#include <vector>

namespace colosseum {

class Pixmap {
public:
    Pixmap(int width, int height, agd_color fill = 0);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Does nothing outside the picture.
    void set(int x, int y, agd_color color);

    /// Like `set`, but in ASCII the pixel gets a dense glyph however dark it is.
    void set_bold(int x, int y, agd_color color);

    /// Returns black outside the picture.
    [[nodiscard]] agd_color at(int x, int y) const;

    /// Writes height/2 rows of cells. With `ascii`, the picture is readable from its glyphs alone.
    void show(support::Canvas& canvas, int column, int row, bool ascii) const;

private:
    [[nodiscard]] bool holds(int x, int y) const;

    int width_;
    int height_;
    std::vector<agd_color> pixels_; ///< the top bit is the flag that `set_bold` sets
};

} // namespace colosseum
