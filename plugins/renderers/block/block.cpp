// The block renderer: each surface in its own colour, in ten shades of █▓▒░ by distance and light.

#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

namespace {

using namespace support;

/// A shade glyph, and its foreground (ink) and background (paper) as factors of the surface's
/// colour, in 256ths.
struct Step {
    char32_t glyph;
    int ink;
    int paper;
};

/// Darkest first. Foreground and background stay close, so that the dither pattern is subtle.
constexpr auto steps = std::to_array<Step>({
    {U'░', 110, 44},
    {U'░', 135, 60},
    {U'░', 160, 78},
    {U'▒', 150, 92},
    {U'▒', 175, 110},
    {U'▒', 200, 128},
    {U'▓', 200, 135},
    {U'▓', 225, 155},
    {U'█', 235, 235},
    {U'█', 265, 265},
});

/// Few enough tones that a wall reads as flat panels of colour.
agd_color posterized(agd_color color) {
    constexpr int tone_step = 20;
    const int tone = std::max(luma(color), 1);
    const int rounded = quotient(tone + tone_step / 2, tone_step) * tone_step;
    return brighten(color, quotient(256 * std::max(rounded, tone_step / 2), tone));
}

/// Without texture detail, only colour tells surfaces apart, so floors are tinted slate.
agd_color painted(agd_color color, int surface) {
    const int tone = luma(color);
    const agd_color slate = rgb(tone * 5 >> 3, tone * 13 >> 4, tone * 9 >> 3);
    const bool floor = surface == AGD_SURFACE_FLOOR;
    const int shadow = either(surface == AGD_SURFACE_CEILING, 56, 0);
    return mix(color, either(floor, slate, 0U), either(floor, 170, shadow));
}

agd_cell draw_map(const SampleQuad& source) {
    const SampleQuad quad = source.recolored(painted);
    const agd_color unlit = posterized(brighten(quad.mean(), quotient(256 * 256, quad.light + 1)));
    const int step = quad.light * static_cast<int>(steps.size()) >> 8;
    const agd_cell shade{steps[step].glyph, brighten(unlit, steps[step].ink),
                         brighten(unlit, steps[step].paper)};
    const bool detailed =
        any(quad.on_edge(), quad.surface() == AGD_SURFACE_SKY, is_sign(quad.surface()));
    return either(detailed, half_block(quad), shade);
}

agd_cell draw_sprite(const SampleQuad& quad) {
    return sharp_block(quad.recolored([](agd_color color, int surface) {
        return surface == AGD_SURFACE_MONSTER ? brighten(mix(color, 0xFF3020, 50), 310)
                                              : painted(color, surface);
    }));
}

constexpr agd_renderer renderer = text_renderer<EachQuad<draw_map, draw_sprite>>();

constexpr agd_descriptor descriptor =
    describe({"block", "Clean block shading", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
