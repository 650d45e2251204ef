// Finds where one face of the map ends and another begins, and the stroke that follows that line.
#pragma once

#include <agdoom/planes.h>

#include <cstdint>
#include <span>
#include <vector>

namespace support {

/// For planes with two by two samples a cell. Sprites have no outlines.
class Outlines {
public:
    /// For each cell, row by row: one of | _ - / \, or 0 if no line runs through it. They last
    /// until the next call.
    std::span<const char32_t> find(const agd_planes& planes);

private:
    // By sample.
    std::vector<float> nearness_;           ///< one over the depth
    std::vector<std::uint8_t> break_right_; ///< whether a line runs to the right of it
    std::vector<std::uint8_t> break_below_; ///< with blank rows above and below the picture

    std::vector<char32_t> strokes_;
};

} // namespace support
