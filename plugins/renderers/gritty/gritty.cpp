// The gritty renderer, which is the default. Blocks keep each texture's shapes, and characters add
// its grain: those of its material nearby, ▓▒ in the middle distance, and ░ and dots far off.

#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

namespace {

using namespace support;
using support::either; // the overload for Mark, below, would otherwise hide it

// Where the near and middle distance bands end, in map units. Noise shifts each boundary by up to a
// third, so that there is no hard line.
constexpr float near_end = 260;
constexpr float middle_end = 620;

/// Above this luma difference within a cell, a glyph follows the line in the texture, so that
/// mortar and seams appear where the art has them.
constexpr int seam_contrast = 4;

/// Above this contrast, the cell has a shape of its own, and is drawn as a half block to keep it.
constexpr int feature_contrast = 44;

bool one_in(int count, int noise) {
    return quotient(noise, count) * count == noise;
}

/// The rows of `wall_glyphs`.
constexpr int warm_stone = 0;
constexpr int cold_stone = 1;
constexpr int machine = 2;

/// The columns of `wall_glyphs`. Noise picks among the first `plain_glyphs`.
constexpr int plain_glyphs = 8;
constexpr int level_seam = 8;
constexpr int brighter_left = 9;
constexpr int brighter_right = 10;
constexpr int glyphs_a_wall = 11;

/// The default colour map makes # brown, so cold stone has none.
constexpr const char32_t* wall_glyphs = U"#:#.#I#:=]["
                                        U"I:.:I.:.-]["
                                        U"-.%.-+.:=[]";

char32_t material_glyph(const SampleQuad& quad) {
    const int across = luma(quad.right()) - luma(quad.left());
    const int down = std::abs(luma(quad.top()) - luma(quad.bottom()));
    int place = either(down > seam_contrast, level_seam, quad.noise & (plain_glyphs - 1));
    place = either(std::abs(across) > std::max(seam_contrast, down),
                   either(across > 0, brighter_right, brighter_left), place);
    int material = either(is_warm(quad.mean()), warm_stone, cold_stone);
    material = either(quad.surface() == AGD_SURFACE_MACHINE, machine, material);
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

/// A glyph that is cut into the surface, and so is darker than it.
Mark carved(char32_t glyph) {
    return {glyph, 150, 0, 256};
}

Mark wall_mark(const SampleQuad& quad) {
    constexpr Mark dense{U'▓', 272, 0, 208};
    constexpr Mark medium{U'▒', 290, 0, 218};
    constexpr Mark faint{U'░', 310, 0, 236};
    const char32_t glyph = material_glyph(quad);
    const float depth = quad.depth * (0.67F + static_cast<float>(quad.noise) / 384);
    const bool speck = one_in(3, quad.noise);
    // Only where the wall is brightly lit does its grain catch the light.
    const Mark grain =
        either(all(speck, luma(quad.mean()) > 100), etched(glyph, 70), carved(glyph));
    const Mark shade = either(depth < (near_end + middle_end) / 2, dense, medium);
    return either(depth < near_end, grain,
                  either(depth < middle_end, either(speck, carved(glyph), shade),
                         either(speck, etched('.', 70), faint)));
}

Mark ground_mark(const SampleQuad& quad) {
    const bool bubble = one_in(10, quad.noise);
    const char32_t slime = either(bubble, U'o', U'≈');
    const char32_t water = either(bubble, either(is_bloody(quad.mean()), U'^', U'~'), U'~');
    const char32_t grit =
        either((quad.noise & 32) == 0, U'.', either((quad.noise & 8) == 0, U',', U'`'));
    return either(quad.surface() == AGD_SURFACE_LIQUID,
                  etched(either(is_toxic(quad.mean()), slime, water), 90), etched(grit, 70));
}

bool takes_a_mark(const SampleQuad& quad) {
    const int surface = quad.surface();
    const int sharpness =
        std::max(contrast(quad.top(), quad.bottom()), contrast(quad.left(), quad.right()));
    // Floors have a little grit, and ceilings none, so that walls stand out. Doors and switches are
    // left clean, so that they stand out from those.
    const int smoothness = either(surface == AGD_SURFACE_LIQUID, 1, 7);
    const bool has_seam = sharpness > 3 * seam_contrast;
    const bool rough =
        any(all(is_wall(surface), !is_sign(surface), any(has_seam, (quad.noise & 16) == 0)),
            all(is_ground(surface), (quad.noise & smoothness) == 0));
    return all(rough, !quad.on_edge(), sharpness <= feature_contrast);
}

agd_cell draw_map(const SampleQuad& quad) {
    const Mark mark = either(is_wall(quad.surface()), wall_mark(quad), ground_mark(quad));
    return either(takes_a_mark(quad), mark.on(quad.mean()), half_block(quad));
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
