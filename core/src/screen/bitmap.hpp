// A picture of true pixels that lies over some of the screen's cells.
#pragma once

#include "screen/screen.hpp"

namespace agd {

struct Bitmap {
    /// Set in a pixel that is left out, so that the text beneath shows.
    static constexpr agd_color hole = 0xFF000000;

    int column = 0;
    int row = 0;
    Size cells;
    Size samples; ///< pixels in each cell
    std::vector<agd_color> pixels;

    [[nodiscard]] int width() const { return cells.columns * samples.columns; }
    [[nodiscard]] int height() const { return cells.rows * samples.rows; }
    bool operator==(const Bitmap&) const = default;

    /// Clears the top byte of each pixel, whatever a renderer has left there.
    void close_holes();

    /// A plain cell for each cell's pixels, as a background for text that has none of its own.
    [[nodiscard]] std::vector<agd_cell> as_cells() const;

    /// Call this when the text has been laid over `as_cells`. Block art is moved into the pixels,
    /// and any other text gets a hole. The cells that stay hidden turn black, so they never need
    /// sending.
    void make_way_for_text(Screen& screen);
};

} // namespace agd
