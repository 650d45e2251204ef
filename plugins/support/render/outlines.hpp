// Edge detection: finds the edges between the map's faces, and a line glyph to draw each with.
#pragma once

#include <agdoom/planes.h>

#include <cstdint>
#include <span>
#include <vector>

namespace support {

/// Needs planes with 2x2 samples per cell. Sprites get no outlines.
class Outlines {
public:
    /// For each cell, row by row: one of | _ - / \, or 0 if no edge crosses it. The result is valid
    /// until the next call.
    std::span<const char32_t> find(const agd_planes& planes);

private:
    // One entry per sample.
    std::vector<float> inverse_depth_;      ///< inverse depth
    std::vector<std::uint8_t> break_right_; ///< whether there is an edge to the right of the sample
    std::vector<std::uint8_t> break_below_; ///< likewise below it; padded with rows above and below

    std::vector<char32_t> strokes_;
};

} // namespace support
