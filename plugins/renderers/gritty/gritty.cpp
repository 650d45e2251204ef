// The gritty renderer, which is the default. Near walls are made of characters that suit their
// material, the middle distance breaks up into ▓▒, and the far distance fades to ░ and dots.

#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

namespace {

using namespace support;
using support::either; // the overload for Mark, below, would otherwise hide it

// Where the near and middle distance bands end, in map units. Noise shifts each boundary by up to a
// third, so that there is no hard line.
constexpr float near_end = 260;
constexpr float middle_end = 620;

/// Above this luma difference within a cell, the glyph follows the line in the texture, so that
/// mortar and seams appear where the art has them.
constexpr int seam_contrast = 7;

/// Above this contrast, the cell shows a detail such as a lamp or a sign, and is drawn as a half
/// block to keep its shape.
constexpr int feature_contrast = 130;

constexpr agd_color door_gold = 0xFFD060;

bool one_in(int count, int noise) {
    return quotient(noise, count) * count == noise;
}

/// The rows of `wall_glyphs`.
constexpr int warm_stone = 0;
constexpr int cold_stone = 1;
constexpr int machine = 2;
constexpr int door = 3;

/// The columns of `wall_glyphs`. Noise picks among the first `plain_glyphs`.
constexpr int plain_glyphs = 8;
constexpr int level_seam = 8;
constexpr int brighter_left = 9;
constexpr int brighter_right = 10;
constexpr int glyphs_a_wall = 11;

/// The default colour map makes # brown, so cold stone uses few of them, which look like rust.
constexpr const char32_t* wall_glyphs = U"#I#[#I#]#]["
                                        U"I[I]I[#]I]["
                                        U"-=-%-=-+=++"
                                        U"║║║║║║║║╪║║";

char32_t material_glyph(const SampleQuad& quad) {
    const int across = luma(quad.right()) - luma(quad.left());
    const int down = std::abs(luma(quad.top()) - luma(quad.bottom()));
    int place = either(down > seam_contrast, level_seam, quad.noise & (plain_glyphs - 1));
    place = either(std::abs(across) > std::max(seam_contrast, down),
                   either(across > 0, brighter_right, brighter_left), place);
    int material = either(is_warm(quad.mean()), warm_stone, cold_stone);
    material = either(quad.surface() == AGD_SURFACE_MACHINE, machine, material);
    material = either(quad.surface() == AGD_SURFACE_DOOR, door, material);
    return wall_glyphs[material * glyphs_a_wall + place];
}

/// A glyph on a cell of one colour. `ink` (foreground) and `paper` (background) are factors of that
/// colour, in 256ths.
struct Mark {
    char32_t glyph;
    int ink;
    int lift;
    int paper;

    [[nodiscard]] agd_cell on(agd_color color) const {
        return {glyph, brighten(color, ink, lift), dim(color, paper)};
    }
};

Mark either(bool condition, const Mark& a, const Mark& b) {
    return {either(condition, a.glyph, b.glyph), either(condition, a.ink, b.ink),
            either(condition, a.lift, b.lift), either(condition, a.paper, b.paper)};
}

/// A glyph covers little of its cell, so the background carries the surface's colour and the
/// foreground is a highlight.
Mark etched(char32_t glyph, int relief) {
    return {glyph, 256 + relief, relief / 12, 256 - relief / 8};
}

Mark wall_mark(const SampleQuad& quad) {
    constexpr Mark dense{U'▓', 280, 0, 196};
    constexpr Mark medium{U'▒', 310, 0, 196};
    constexpr Mark faint{U'░', 310, 0, 236};
    const char32_t glyph = material_glyph(quad);
    const float depth = quad.depth * (0.67F + static_cast<float>(quad.noise) / 384);
    const bool speck = one_in(3, quad.noise);
    const Mark shade = either(depth < (near_end + middle_end) / 2, dense, medium);
    const Mark middle = either(speck, etched(glyph, 100), shade);
    const Mark far = either(speck, etched('.', 110), faint);
    return either(
        quad.surface() == AGD_SURFACE_DOOR, Mark{glyph, 400, 0, 256},
        either(depth < near_end, etched(glyph, 150), either(depth < middle_end, middle, far)));
}

Mark ground_mark(const SampleQuad& quad) {
    const bool bubble = one_in(10, quad.noise);
    const char32_t slime = either(bubble, U'o', U'≈');
    const char32_t water = either(bubble, either(is_bloody(quad.mean()), U'^', U'~'), U'~');
    const char32_t grit =
        either((quad.noise & 4) == 0, U'.', either((quad.noise & 8) == 0, U',', U'`'));
    return either(quad.surface() == AGD_SURFACE_LIQUID,
                  etched(either(is_toxic(quad.mean()), slime, water), 150), etched(grit, 90));
}

bool takes_a_mark(const SampleQuad& quad) {
    const int surface = quad.surface();
    const int sharpness =
        std::max(contrast(quad.top(), quad.bottom()), contrast(quad.left(), quad.right()));
    // Floors and ceilings stay smooth, apart from a little floor grit, so that walls stand out.
    const int smoothness = either(surface == AGD_SURFACE_LIQUID, 1, 3);
    const bool rough = any(all(is_wall(surface), surface != AGD_SURFACE_SWITCH),
                           all(is_ground(surface), (quad.noise & smoothness) == 0));
    return all(rough, !quad.on_edge(),
               any(sharpness <= feature_contrast, surface == AGD_SURFACE_DOOR));
}

agd_cell draw_map(const SampleQuad& quad) {
    agd_cell marked =
        either(is_wall(quad.surface()), wall_mark(quad), ground_mark(quad)).on(quad.mean());
    marked.foreground =
        mix(marked.foreground, door_gold, either(quad.surface() == AGD_SURFACE_DOOR, 170, 0));
    return either(takes_a_mark(quad), marked, half_block(quad));
}

agd_cell draw_sprite(const SampleQuad& quad) {
    const bool ember = quad.surface() == AGD_SURFACE_PROJECTILE && !quad.on_edge() &&
                       one_in(3, quad.noise) && is_warm(quad.mean());
    return ember ? etched('*', 60).on(quad.mean()) : sharp_block(quad);
}

constexpr agd_renderer renderer = text_renderer<EachQuad<draw_map, draw_sprite>>();

constexpr agd_descriptor descriptor =
    describe({"gritty", "Characters and grit", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
