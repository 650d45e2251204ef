#include "screen/palette.hpp"

#include "screen/screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace agd {
namespace {

constexpr std::array<int, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr int cube_size = 216;
constexpr int grey_count = 24;

/// Blocks whose two colours differ by less than this, summed over the channels, count as plain.
constexpr int plain_contrast = 75;

/// What the visible pattern of a shade glyph costs, against an error in its mean colour.
constexpr float pattern_cost = 0.02F;

using Channels = std::array<int, 3>;

Channels channels_of(agd_color color) {
    return {static_cast<int>((color >> 16U) & 0xFFU), static_cast<int>((color >> 8U) & 0xFFU),
            static_cast<int>(color & 0xFFU)};
}

agd_color color_of(const Channels& channels) {
    agd_color color = 0;
    for (const int channel : channels) {
        color = color << 8U | static_cast<agd_color>(std::clamp(channel, 0, 255));
    }
    return color;
}

std::vector<Ink> ansi16_inks() {
    std::vector<Ink> inks{0x000000, 0xAA0000, 0x00AA00, 0xAA7700, 0x0000CC, 0xAA00AA,
                          0x00AAAA, 0xC0C0C0, 0x606060, 0xFF4040, 0x40FF40, 0xFFFF40,
                          0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};
    for (Ink i = 0; i < inks.size(); ++i) {
        inks[i] |= i << 24U;
    }
    return inks;
}

/// The colour cube and the grey ramp. The first 16 are left out, since themes change them.
std::vector<Ink> ansi256_inks() {
    std::vector<Ink> inks;
    inks.reserve(cube_size + grey_count);
    for (Ink i = 0; i < cube_size; ++i) {
        inks.push_back((16 + i) << 24U |
                       color_of({cube_levels[i / 36], cube_levels[i / 6 % 6], cube_levels[i % 6]}));
    }
    for (Ink i = 0; i < grey_count; ++i) {
        inks.push_back((232 + i) << 24U | (8 + 10 * i) * 0x010101U);
    }
    return inks;
}

/// Brightness, and a point on the colour wheel.
struct Tone {
    float brightness;
    float red_green;
    float yellow_blue;

    [[nodiscard]] float chroma() const {
        return std::sqrt(red_green * red_green + yellow_blue * yellow_blue);
    }

    [[nodiscard]] Tone toward(const Tone& other, float share) const {
        return {std::lerp(brightness, other.brightness, share),
                std::lerp(red_green, other.red_green, share),
                std::lerp(yellow_blue, other.yellow_blue, share)};
    }
};

Tone tone_of(agd_color color) {
    const auto [red, green, blue] = channels_of(color);
    return {static_cast<float>(luma(color)), static_cast<float>(2 * red - green - blue) / 2,
            0.866F * static_cast<float>(green - blue)};
}

/// A wrong hue costs most, and a colour that is too dull more than one that is too vivid.
float mismatch(const Tone& wanted, const Tone& shown) {
    const float brightness = wanted.brightness - shown.brightness;
    const float chroma = wanted.chroma() - shown.chroma();
    const float across = wanted.red_green - shown.red_green;
    const float down = wanted.yellow_blue - shown.yellow_blue;
    const float hue_squared = across * across + down * down - chroma * chroma;
    return 2 * brightness * brightness + (chroma > 0 ? 2.0F : 0.8F) * chroma * chroma +
           7 * hue_squared;
}

bool is_plain(const agd_cell& cell) {
    if (cell.glyph == ' ' || cell.glyph == U'█' || (cell.glyph >= U'░' && cell.glyph <= U'▓')) {
        return true;
    }
    const Channels ink = channels_of(cell.foreground);
    const Channels paper = channels_of(cell.background);
    return is_block(cell.glyph) &&
           std::abs(ink[0] - paper[0]) + std::abs(ink[1] - paper[1]) + std::abs(ink[2] - paper[2]) <
               plain_contrast;
}

} // namespace

int luma(agd_color color) {
    const auto [red, green, blue] = channels_of(color);
    return (77 * red + 150 * green + 29 * blue) / 256;
}

Palette::Palette(ColorDepth depth) : depth_(depth) {
    if (depth == ColorDepth::ansi256 || depth == ColorDepth::ansi16) {
        inks_ = depth == ColorDepth::ansi256 ? ansi256_inks() : ansi16_inks();
        matches_.resize(std::size_t{1} << 15U);
    }
}

agd_cell Palette::reduce(const agd_cell& cell) {
    if (is_plain(cell)) {
        const Match& mix = match(average_color(cell));
        constexpr std::u32string_view shades = U" ░▒";
        return {shades[mix.quarters], mix.quarters > 0 ? inks_[mix.ink] : 0, inks_[mix.paper]};
    }
    return reduce_colors(cell);
}

agd_cell Palette::reduce_colors(const agd_cell& cell) {
    const Ink paper = inks_[match(cell.background).alone];
    if (cell.glyph == ' ') {
        return {' ', 0, paper};
    }
    Channels ink = channels_of(cell.foreground);
    if (!is_block(cell.glyph)) {
        const Channels wanted = channels_of(cell.background);
        const Channels shown = channels_of(paper);
        for (std::size_t i = 0; i < ink.size(); ++i) {
            ink[i] += (wanted[i] - shown[i]) * 3 / 2;
        }
    }
    return {cell.glyph, inks_[match(color_of(ink)).alone], paper};
}

const Palette::Match& Palette::match(agd_color color) {
    Match& known =
        matches_[((color >> 9U) & 0x7C00U) | ((color >> 6U) & 0x3E0U) | ((color >> 3U) & 0x1FU)];
    if (known.quarters == unknown) {
        known = search((color & 0xF8F8F8U) | 0x040404U);
    }
    return known;
}

/// The corners of the cube's box that holds the colour, and the greys about as bright.
std::vector<std::uint8_t> Palette::inks_around(agd_color color) const {
    std::vector<std::uint8_t> places;
    if (depth_ == ColorDepth::ansi16) {
        places.resize(inks_.size());
        std::iota(places.begin(), places.end(), 0);
        return places;
    }
    int box = 0;
    for (const int channel : channels_of(color)) {
        const auto* const above = std::ranges::upper_bound(cube_levels, channel);
        box = box * 6 + std::min(static_cast<int>(above - cube_levels.begin()) - 1, 4);
    }
    for (const int corner : {0, 1, 6, 7, 36, 37, 42, 43}) {
        places.push_back(static_cast<std::uint8_t>(box + corner));
    }
    const int grey = std::clamp((luma(color) - 3) / 10, 3, grey_count - 2);
    for (int i = grey - 3; i <= grey + 1; ++i) {
        places.push_back(static_cast<std::uint8_t>(cube_size + i));
    }
    // The cube's darkest orange, which is what turns a grey brown.
    places.push_back(2 * 36 + 6);
    return places;
}

Palette::Match Palette::search(agd_color color) const {
    const Tone wanted = tone_of(color);
    const std::vector<std::uint8_t> places = inks_around(color);
    Match best;
    best.alone = std::ranges::min(
        places, {}, [&](std::uint8_t place) { return mismatch(wanted, tone_of(inks_[place])); });
    best = {best.alone, best.alone, best.alone, 0};

    // A plain space is cheaper to send and calmer to look at, so a mix must be clearly better.
    float least = mismatch(wanted, tone_of(inks_[best.alone])) -
                  (depth_ == ColorDepth::ansi16 ? 1700.0F : 60.0F);
    for (const std::uint8_t paper : places) {
        const Tone under = tone_of(inks_[paper]);
        for (const std::uint8_t ink : places) {
            const Tone over = tone_of(inks_[ink]);
            const float pattern = pattern_cost * mismatch(under, over);
            for (std::uint8_t quarters = 1; quarters <= 2 && pattern < least; ++quarters) {
                const Tone mean = under.toward(over, static_cast<float>(quarters) / 4);
                if (const float cost = pattern + mismatch(wanted, mean); cost < least) {
                    least = cost;
                    best = {best.alone, ink, paper, quarters};
                }
            }
        }
    }
    return best;
}

} // namespace agd
