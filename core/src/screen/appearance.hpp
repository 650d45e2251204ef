// A perceptual model of a cell (mean colour and pattern contrast), to measure the error of showing
// one cell in place of another. All of it is branch-free, for SIMD.
#pragma once

#include "screen/lanes.hpp"
#include "screen/shapes.hpp"

#include <algorithm>

namespace agd {

struct Rgb {
    float red;
    float green;
    float blue;

    static Rgb of(std::int32_t color) {
        return {static_cast<float>(color >> 16 & 0xFF), static_cast<float>(color >> 8 & 0xFF),
                static_cast<float>(color & 0xFF)};
    }

    [[nodiscard]] std::int32_t packed() const {
        const auto channel = [](float value) {
            return std::min(std::max(static_cast<int>(value), 0), 255);
        };
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    Rgb operator+(const Rgb& other) const {
        return {red + other.red, green + other.green, blue + other.blue};
    }
    Rgb operator-(const Rgb& other) const {
        return {red - other.red, green - other.green, blue - other.blue};
    }
    Rgb operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }

    [[nodiscard]] float dot(const Rgb& other) const {
        return red * other.red + green * other.green + blue * other.blue;
    }
    [[nodiscard]] float squared() const { return dot(*this); }
};

/// How much of the difference between foreground and background a glyph shows.
struct Weights {
    float cover;  ///< the share that goes into the cell's mean colour
    float relief; ///< the share that is seen as a pattern, at root mean square

    /// Accurate for the glyphs that pictures mostly use. Any rarer block counts as half covered.
    static Weights of(std::int32_t glyph) {
        const auto is = [&](char32_t first, char32_t last = 0) {
            return when(static_cast<std::uint32_t>(glyph) - first <= std::max(first, last) - first);
        };
        const Mask block =
            is(U'▀', U'▟') | is(common::first_octant, first_sextant + common::sextant_count - 1);
        const Mask quarter = ~block | is(U'░') | is(U'▖', U'▘') | is(U'▝');
        const Mask three_quarters = is(U'▓') | is(U'▙') | is(U'▛', U'▜') | is(U'▟');
        const float cover =
            pick(is(' '), 0.0F, pick(quarter, 0.25F, pick(three_quarters, 0.75F, 0.5F)));
        // A shade or a character blurs, so its pattern shows less than that of a block with the
        // same coverage.
        const float relief = pick(~block | is(U'░', U'▓'), 0.22F, 0.47F);
        return {pick(is(U'█'), 1.0F, cover), pick(is(' ') | is(U'█'), 0.0F, relief)};
    }
};

struct Appearance {
    Rgb mean;
    Rgb relief;

    static Appearance of(const Weights& weights, const Rgb& ink, const Rgb& paper) {
        return {paper + (ink - paper) * weights.cover, (ink - paper) * weights.relief};
    }

    /// The squared error, summed over the channels, if both have the same glyph.
    [[nodiscard]] float error_from(const Appearance& other) const {
        return (mean - other.mean).squared() + (relief - other.relief).squared();
    }
};

} // namespace agd
