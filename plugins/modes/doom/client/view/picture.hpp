// An image with its mipmaps (smaller, filtered copies).
//
// A wall seen at a slant shrinks far more across than down, and samples are not square, so width
// and height are halved separately. A mip level is made the first time that it is needed.
#pragma once

#include "wad/image.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

namespace doom {

// A WAD's pictures are drawn for Doom's screen, whose pixels are taller than they are wide.
inline constexpr double doom_width = 320;
inline constexpr double doom_height = 200;
inline constexpr double doom_pixel_shape = 1.2;

/// The square mip levels of a flat in one array, so that one loop can read from several. The level
/// with a side of n texels starts at n * n.
struct Pyramid {
    static constexpr int side = 64;

    const Texel* texels;

    /// The scale (1, 1/2, 1/4 and so on) of the mip level for one sample every `step` texels.
    static float scale_for(float step) {
        // A float with its fraction cleared is a power of two.
        const int power = std::bit_cast<int>(step * 1.5F) & 0x7F800000;
        return 1 / std::bit_cast<float>(std::min(std::max(power, std::bit_cast<int>(1.0F)),
                                                 std::bit_cast<int>(float{side})));
    }

    /// `u` and `v` are in that level's texels, and wrap around.
    [[nodiscard]] Texel texel(float scale, int u, int v) const {
        const int size = static_cast<int>(side * scale);
        return texels[(size + (u & (size - 1))) * size + (v & (size - 1))];
    }
};

class Picture {
public:
    static constexpr int level_count = 8;

    explicit Picture(Image image) : full_(std::move(image)) {}

    [[nodiscard]] const Image& full() const { return full_; }

    /// The image halved `across` times in width and `down` times in height. A texel has the mean
    /// colour of the opaque texels that it covers, and their share as its alpha.
    const Image& level(int across, int down) {
        if (across == 0 && down == 0) {
            return full_;
        }
        const Image* made = levels_[across][down].get();
        return made != nullptr ? *made : make_level(across, down);
    }

    /// Only for a flat.
    Pyramid pyramid() {
        if (pyramid_.empty()) {
            build_pyramid();
        }
        return {pyramid_.data()};
    }

    /// The level for taking one sample every `step` texels.
    static int level_for(float step) {
        // The exponent of a float is its logarithm; the factor rounds it to the nearest.
        const int exponent = (std::bit_cast<int>(step * 1.5F) >> 23) - 127;
        return std::clamp(exponent, 0, level_count - 1);
    }

private:
    // These run rarely, and must not be inlined into the drawing loops, which inline all they call.
    [[nodiscard, gnu::noinline]] const Image& make_level(int across, int down);
    [[gnu::noinline]] void build_pyramid();

    Image full_;
    std::array<std::array<std::unique_ptr<Image>, level_count>, level_count> levels_;
    std::vector<Texel> pyramid_;
};

} // namespace doom
