// An image with its smaller, filtered copies (mip levels).
//
// A wall seen at a slant shrinks far more across than down, and samples are not square, so width
// and height are halved separately. A level is made the first time that it is needed.
#pragma once

#include "wad/image.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

namespace doom {

class Picture {
public:
    static constexpr int level_count = 8;

    explicit Picture(Image image) : full_(std::move(image)) {}

    [[nodiscard]] const Image& full() const { return full_; }

    /// The image halved so many times each way. A texel has the mean colour of the opaque texels
    /// that it covers, and their share as its alpha.
    const Image& level(int across, int down) {
        if (across == 0 && down == 0) {
            return full_;
        }
        std::unique_ptr<Image>& made = levels_[across][down];
        if (!made) {
            made = shrink(across, down);
        }
        return *made;
    }

    /// The level for taking one sample every `step` texels.
    static int level_for(float step) {
        // The exponent of a float is its logarithm; the factor rounds it to the nearest.
        const int exponent = (std::bit_cast<int>(step * 1.5F) >> 23) - 127;
        return std::clamp(exponent, 0, level_count - 1);
    }

private:
    [[nodiscard]] std::unique_ptr<Image> shrink(int across, int down) const;

    Image full_;
    std::array<std::array<std::unique_ptr<Image>, level_count>, level_count> levels_;
};

} // namespace doom
