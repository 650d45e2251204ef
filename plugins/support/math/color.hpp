// Arithmetic on packed RGB colours. Factors are in 256ths, so that inner loops need only integers.
#pragma once

#include <agdoom/cells.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace support {

constexpr int red(agd_color color) {
    return static_cast<int>((color >> 16U) & 0xFFU);
}

constexpr int green(agd_color color) {
    return static_cast<int>((color >> 8U) & 0xFFU);
}

constexpr int blue(agd_color color) {
    return static_cast<int>(color & 0xFFU);
}

/// Clamps each channel to at most 255.
constexpr agd_color rgb(int r, int g, int b) {
    return static_cast<agd_color>(std::min(r, 255)) << 16U |
           static_cast<agd_color>(std::min(g, 255)) << 8U |
           static_cast<agd_color>(std::min(b, 255));
}

/// Perceived brightness, 0 to 255.
constexpr int luma(agd_color color) {
    return (77 * red(color) + 150 * green(color) + 29 * blue(color)) >> 8;
}

/// The brightest channel.
constexpr int peak(agd_color color) {
    const int warm = std::max(red(color), green(color)); // a list of three would be a loop
    return std::max(warm, blue(color));
}

constexpr bool is_toxic(agd_color color) {
    return green(color) > std::max(red(color), blue(color));
}

constexpr bool is_bloody(agd_color color) {
    return red(color) > 2 * std::max(green(color), blue(color));
}

/// Whether the hue is between red and yellow, browns included.
constexpr bool is_warm(agd_color color) {
    return 2 * red(color) >= std::max(2 * green(color), 3 * blue(color) + 1);
}

/// The weighted sum of two colours. No channel of the result may exceed 255.
constexpr agd_color weighed(agd_color a, int of_a, agd_color b, int of_b) {
    const auto blend = [&](agd_color mask) {
        return (((a & mask) * of_a + (b & mask) * of_b) >> 8U) & mask;
    };
    return blend(0xFF00FF) | blend(0x00FF00);
}

/// Linear interpolation (lerp) from `a` at 0 to `b` at 256.
constexpr agd_color mix(agd_color a, agd_color b, int amount) {
    return weighed(a, 256 - amount, b, amount);
}

constexpr agd_color average(agd_color a, agd_color b) {
    return (a & b) + (((a ^ b) & 0xFEFEFEU) >> 1U);
}

/// Scales a colour by a factor of at most 256.
constexpr agd_color dim(agd_color color, int factor) {
    return mix(0, color, factor);
}

/// Scales a colour by any factor. `lift` is added to each channel, so that black can brighten too.
constexpr agd_color brighten(agd_color color, int factor, int lift = 0) {
    return rgb((red(color) * factor >> 8) + lift, (green(color) * factor >> 8) + lift,
               (blue(color) * factor >> 8) + lift);
}

/// Colour distance: the sum of the channels' absolute differences.
inline int contrast(agd_color a, agd_color b) {
    return std::abs(red(a) - red(b)) + std::abs(green(a) - green(b)) + std::abs(blue(a) - blue(b));
}

/// Hashes its arguments to 32 bits, for deterministic noise.
constexpr std::uint32_t scatter(std::uint32_t a, std::uint32_t b, std::uint32_t c = 0) {
    std::uint32_t bits = a * 0x9E3779B1U + b * 0x85EBCA77U + c * 0xC2B2AE3DU;
    bits ^= bits >> 15U;
    return bits * 0x2C1B3C6DU;
}

} // namespace support
