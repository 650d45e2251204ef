// Finds where one face of the map ends and another begins, and the stroke that follows that line.
#pragma once

#include <agdoom/planes.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace support {

/// For planes with two by two samples a cell. Sprites have no outlines.
class Outlines {
public:
    void find(const agd_planes& planes);

    /// One of | _ - / \, or 0 if no line runs through the cell.
    [[nodiscard]] char32_t stroke(int column, int row) const;

private:
    /// How many samples below `y` the nearest level line crosses column `x`, if one is near.
    [[nodiscard]] std::optional<int> crossing_near(int x, int y) const;

    int width_ = 0;
    int height_ = 0;
    std::vector<float> nearness_;           ///< one over the depth
    std::vector<std::uint8_t> break_right_; ///< whether a line runs to the right of each sample
    std::vector<std::uint8_t> break_below_;
};

} // namespace support
