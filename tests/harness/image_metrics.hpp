// Image quality metrics (MSE and PSNR) between cells, or between cells and a finer picture. They
// are independent of the encoder's own error metric, and so can be used to test it.
#pragma once

#include <agdoom/cells.h>

#include <array>

namespace harness {

/// A cell rasterized to 4x6 samples, row by row. Block glyphs keep their shapes; any other glyph
/// becomes the cell's average colour.
using Tile = std::array<agd_color, 24>;
inline constexpr int tile_width = 4;
inline constexpr int tile_height = 6;

Tile tile_of(const agd_cell& cell);

/// The mean of the squared errors, over samples and channels.
double squared_error(const Tile& a, const Tile& b);

/// The peak signal-to-noise ratio, in decibels, for a mean squared error.
double psnr(double error);

} // namespace harness
