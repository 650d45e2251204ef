#include "screen/palette.hpp"

#include "screen/shapes.hpp"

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

/// A block whose colours differ by less than this, summed over the channels, counts as one colour.
constexpr int plain_contrast = 75;

/// A character whose luma exceeds its background's by less than this is only texture (grain).
constexpr int grain_contrast = 120;

/// What the visible pattern of a shade glyph costs, against an error in its mean colour.
constexpr float pattern_cost = 0.008F;

/// A mix must be better by this much, since a blank is cheaper to send and calmer to look at.
constexpr float mix_cost_of_256 = 40;
constexpr float mix_cost_of_16 = 1700;

/// A mix that is better by this much replaces even a grain character.
constexpr float grain_cost = 900;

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
    float chroma = std::sqrt(red_green * red_green + yellow_blue * yellow_blue);

    [[nodiscard]] Tone toward(const Tone& other, float share) const {
        return {brightness + (other.brightness - brightness) * share,
                red_green + (other.red_green - red_green) * share,
                yellow_blue + (other.yellow_blue - yellow_blue) * share};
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
    const float chroma = wanted.chroma - shown.chroma;
    const float across = wanted.red_green - shown.red_green;
    const float down = wanted.yellow_blue - shown.yellow_blue;
    const float hue_squared = across * across + down * down - chroma * chroma;
    return 2 * brightness * brightness + (chroma > 0 ? 2.0F : 0.8F) * chroma * chroma +
           7 * hue_squared;
}

bool is_plain(const agd_cell& cell) {
    const Channels ink = channels_of(cell.foreground);
    const Channels paper = channels_of(cell.background);
    const int contrast =
        std::abs(ink[0] - paper[0]) + std::abs(ink[1] - paper[1]) + std::abs(ink[2] - paper[2]);
    return cell.glyph == ' ' || cell.glyph == U'█' || is_shade(cell.glyph) ||
           (is_block(cell.glyph) && contrast < plain_contrast);
}

/// Whether a character is faint enough to be only texture. A heavy one (# or %) never is, since it
/// covers enough of the cell to show a colour.
bool is_grain(const agd_cell& cell) {
    return cell.glyph < 0x80 && cell.glyph != '#' && cell.glyph != '%' &&
           luma(cell.foreground) - luma(cell.background) < grain_contrast;
}

/// In mono, blocks and blanks become shades by their brightness, and text stays text.
std::uint32_t mono_glyph(const agd_cell& cell) {
    if (cell.glyph != ' ' && !is_block(cell.glyph)) {
        return cell.glyph;
    }
    constexpr std::u32string_view ramp = U" ░▒▓█";
    return ramp[std::min(luma(average_color(cell)) / 40, 4)];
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

std::span<const agd_cell> Palette::reduce(const Screen& screen, int row) {
    const std::span<const agd_cell> cells = screen.row(row);
    if (depth_ == ColorDepth::truecolor) {
        return cells;
    }
    const std::span<const Role> roles = screen.roles(row);
    reduced_.resize(cells.size());
    for (std::size_t x = 0; x < cells.size(); ++x) {
        const agd_cell& cell = cells[x];
        // The blanks between words are not dithered, so that they match the words' background.
        const bool is_spacing =
            roles[x] == Role::panel && cell.glyph == ' ' && cell.foreground != cell.background;
        const bool may_shade = !screen.is_ascii() && !is_spacing;
        reduced_[x] = depth_ == ColorDepth::mono
                          ? agd_cell{may_shade ? mono_glyph(cell) : cell.glyph, 0xFFFFFF, 0}
                          : reduce_cell(cell, may_shade, roles[x]);
    }
    return reduced_;
}

agd_cell Palette::reduce_cell(const agd_cell& cell, bool may_mix, Role role) {
    const Match under = match(cell.background);
    if (may_mix &&
        (is_plain(cell) || (under.needs_mix && role == Role::picture && is_grain(cell)))) {
        const Match best = match(cell.glyph < 0x80 ? cell.background : average_color(cell));
        constexpr std::u32string_view shades = U" ░▒";
        return {shades[best.quarters], inks_[best.ink], inks_[best.paper]};
    }
    const Ink paper = inks_[under.alone];
    Channels ink = channels_of(cell.foreground);
    if (!is_block(cell.glyph) && role == Role::picture) {
        const Channels wanted = channels_of(cell.background);
        const Channels shown = channels_of(paper);
        for (std::size_t i = 0; i < ink.size(); ++i) {
            ink[i] += (wanted[i] - shown[i]) * 3 / 2;
        }
    }
    return {cell.glyph, inks_[match(color_of(ink)).alone], paper};
}

Palette::Match Palette::match(agd_color color) {
    Match& found =
        matches_[((color >> 9U) & 0x7C00U) | ((color >> 6U) & 0x3E0U) | ((color >> 3U) & 0x1FU)];
    if (!found.known) [[unlikely]] {
        found = search((color & 0xF8F8F8U) | 0x040404U);
    }
    return found;
}

/// The palette entries worth trying for a colour: all 16 or, of the 256, the corners of the colour
/// cube's cell around it and the greys about as bright.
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
    // The cube's two darkest oranges, which mix with a grey to make brown.
    places.insert(places.end(), {2 * 36 + 6, 3 * 36 + 6});
    return places;
}

Palette::Match Palette::search(agd_color color) const {
    const Tone wanted = tone_of(color);
    const std::vector<std::uint8_t> places = inks_around(color);
    std::vector<Tone> tones(places.size());
    std::ranges::transform(places, tones.begin(),
                           [&](auto place) { return tone_of(inks_[place]); });
    const auto nearest = std::ranges::min_element(
        tones, {}, [&](const Tone& tone) { return mismatch(wanted, tone); });
    const std::uint8_t alone = places[nearest - tones.begin()];
    Match best{.alone = alone, .ink = alone, .paper = alone, .known = true};

    const float unmixed = mismatch(wanted, *nearest);
    float least = unmixed - (depth_ == ColorDepth::ansi16 ? mix_cost_of_16 : mix_cost_of_256);
    for (std::size_t paper = 0; paper < tones.size() && least > 0; ++paper) {
        for (std::size_t ink = 0; ink < tones.size(); ++ink) {
            const float pattern = pattern_cost * mismatch(tones[paper], tones[ink]);
            for (unsigned quarters = 1; quarters <= 2 && pattern < least; ++quarters) {
                const Tone mean = tones[paper].toward(tones[ink], static_cast<float>(quarters) / 4);
                if (const float cost = pattern + mismatch(wanted, mean); cost < least) {
                    least = cost;
                    best.ink = places[ink];
                    best.paper = places[paper];
                    best.quarters = quarters & 3U;
                    best.needs_mix = unmixed - cost > grain_cost;
                }
            }
        }
    }
    return best;
}

} // namespace agd
