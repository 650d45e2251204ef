#include "screen/palette.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace agd {
namespace {

std::vector<Ink> ansi16_inks() {
    static constexpr std::array<agd_color, 16> colors{
        0x000000, 0xAA0000, 0x00AA00, 0xAA7700, 0x0000CC, 0xAA00AA, 0x00AAAA, 0xC0C0C0,
        0x606060, 0xFF4040, 0x40FF40, 0xFFFF40, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};
    std::vector<Ink> inks;
    inks.reserve(colors.size());
    for (const agd_color color : colors) {
        inks.push_back(static_cast<Ink>(inks.size() << 24U) | color);
    }
    return inks;
}

/// The colour cube and the grey ramp. The first 16 are left out, since themes change them.
std::vector<Ink> ansi256_inks() {
    static constexpr std::array<agd_color, 6> level{0, 95, 135, 175, 215, 255};
    std::vector<Ink> inks;
    inks.reserve(240);
    for (Ink i = 0; i < 216; ++i) {
        inks.push_back((16 + i) << 24U | level[i / 36] << 16U | level[i / 6 % 6] << 8U |
                       level[i % 6]);
    }
    for (Ink i = 0; i < 24; ++i) {
        inks.push_back((232 + i) << 24U | (8 + 10 * i) * 0x010101U);
    }
    return inks;
}

/// Brightness, and a point on the colour wheel.
struct Tone {
    float brightness;
    float red_green;
    float yellow_blue;
    float chroma;

    explicit Tone(agd_color color) : brightness(static_cast<float>(luma(color))) {
        const auto red = static_cast<float>((color >> 16U) & 0xFFU);
        const auto green = static_cast<float>((color >> 8U) & 0xFFU);
        const auto blue = static_cast<float>(color & 0xFFU);
        red_green = red - (green + blue) / 2;
        yellow_blue = 0.866F * (green - blue);
        chroma = std::sqrt(red_green * red_green + yellow_blue * yellow_blue);
    }
};

/// The palette has no dark, dull colours. A plain distance would turn every brown grey, so a wrong
/// hue costs most, a duller colour less, and a more vivid one least.
float mismatch(const Tone& wanted, const Tone& ink) {
    const float brightness = wanted.brightness - ink.brightness;
    const float chroma = wanted.chroma - ink.chroma;
    const float across = wanted.red_green - ink.red_green;
    const float down = wanted.yellow_blue - ink.yellow_blue;
    const float hue_squared = across * across + down * down - chroma * chroma;
    return 1.5F * brightness * brightness + (chroma > 0 ? 2.0F : 0.3F) * chroma * chroma +
           2.0F * hue_squared;
}

} // namespace

int luma(agd_color color) {
    return static_cast<int>(
        (77 * ((color >> 16U) & 0xFFU) + 150 * ((color >> 8U) & 0xFFU) + 29 * (color & 0xFFU)) >>
        8U);
}

Palette::Palette(ColorDepth depth) : depth_(depth) {
    if (depth == ColorDepth::ansi256 || depth == ColorDepth::ansi16) {
        inks_ = depth == ColorDepth::ansi256 ? ansi256_inks() : ansi16_inks();
        known_.resize(std::size_t{1} << 18U);
    }
}

std::size_t Palette::search(agd_color color) const {
    const Tone wanted{color};
    std::size_t best = 0;
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < inks_.size(); ++i) {
        if (const float cost = mismatch(wanted, Tone{inks_[i]}); cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

} // namespace agd
