// How far cells are from each other, or from a finer picture. It shares nothing with the encoder's
// own idea of error, and so can judge it.
#pragma once

#include <agdoom/cells.h>

#include <array>

namespace harness {

/// A cell as four by six samples, row by row. Blocks keep their shapes, and a shade or a character
/// is its mean colour.
using Tile = std::array<agd_color, 24>;
inline constexpr int tile_width = 4;
inline constexpr int tile_height = 6;

Tile tile_of(const agd_cell& cell);

/// The mean of the squared errors, over samples and channels.
double squared_error(const Tile& a, const Tile& b);

/// The peak signal-to-noise ratio, in decibels, for a mean squared error.
double psnr(double error);

} // namespace harness
