// A picture of square pixels, shown two to a cell.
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

    /// As `set`, for a pixel that gets a dense character in ASCII however dark it is.
    void set_bold(int x, int y, agd_color color);

    /// Black outside the picture.
    [[nodiscard]] agd_color at(int x, int y) const;

    /// Writes height/2 rows of cells. With `ascii`, the glyphs alone still make the picture.
    void show(support::Canvas& canvas, int column, int row, bool ascii) const;

private:
    [[nodiscard]] bool holds(int x, int y) const;

    int width_;
    int height_;
    std::vector<agd_color> pixels_; ///< boldness is a bit above the colour
};

} // namespace colosseum
