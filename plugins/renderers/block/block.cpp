// Clean shading: every surface in its own colour, in ten steps of █▓▒░ by distance and light.

#include "support/patch.hpp"
#include "support/text_renderer.hpp"

namespace {

using namespace support;

/// A shade glyph's ink and paper, as factors of the surface's own colour in 256ths.
struct Step {
    char32_t glyph;
    int ink;
    int paper;
};

/// From the darkest. Ink and paper stay close, so that the pattern shades and does not shout.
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
    const int rounded = (tone + tone_step / 2) / tone_step * tone_step;
    return brighten(color, 256 * std::max(rounded, tone_step / 2) / tone);
}

/// With the detail gone, colour alone must say what a surface is: floors are slate, doors gold.
agd_color painted(agd_color color, std::uint8_t surface) {
    const int tone = luma(color);
    switch (surface) {
    case AGD_SURFACE_FLOOR:
        return mix(color, rgb(tone * 5 / 8, tone * 13 / 16, tone * 9 / 8), 170);
    case AGD_SURFACE_CEILING:
        return dim(color, 200);
    case AGD_SURFACE_DOOR:
        return mix(color, rgb(tone * 3 / 2 + 90, tone * 5 / 4 + 60, 10), 190);
    case AGD_SURFACE_MONSTER:
        return brighten(mix(color, 0xFF3020, 50), 310);
    default:
        return color;
    }
}

agd_cell draw_cell(Patch patch) {
    for (std::size_t i = 0; i < patch.colors.size(); ++i) {
        patch.colors[i] = painted(patch.colors[i], patch.surfaces[i]);
    }
    if (patch.has_sprite()) {
        return sharp_block(patch);
    }
    if (patch.on_edge || patch.surface() == AGD_SURFACE_SKY ||
        patch.surface() == AGD_SURFACE_SWITCH) {
        return half_block(patch);
    }
    const agd_color unlit = posterized(brighten(patch.mean(), 256 * 256 / (patch.light + 1)));
    const Step& step = steps[patch.light * steps.size() / 256];
    return {step.glyph, brighten(unlit, step.ink), brighten(unlit, step.paper)};
}

constexpr agd_renderer renderer = text_renderer<EachPatch<draw_cell>>();

constexpr agd_descriptor descriptor =
    describe({"block", "Clean block shading", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
