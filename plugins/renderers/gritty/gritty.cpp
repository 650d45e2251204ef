// The default look. Near walls are made of characters that suit their material, the middle
// distance breaks up into ▓▒, and the far distance fades to ░ and dots.

#include "support/patch.hpp"
#include "support/text_renderer.hpp"

#include <string_view>

namespace {

using namespace support;

// In map units. The noise moves each border by up to a third, so that there is no hard line.
constexpr float near_end = 260;
constexpr float middle_end = 620;

/// A texture's own lines pick the character, so that mortar and seams run where the art has them.
constexpr int seam_contrast = 7;

/// Past this, the cell holds a real feature, such as a lamp or a sign, and a block keeps its shape.
constexpr int feature_contrast = 130;

char32_t pick(std::u32string_view glyphs, int noise) {
    return glyphs[static_cast<std::size_t>(noise) % glyphs.size()];
}

char32_t material_glyph(const Patch& patch) {
    const int across = luma(patch.right()) - luma(patch.left());
    const int down = std::abs(luma(patch.top()) - luma(patch.bottom()));
    const bool upright_seam = std::abs(across) > std::max(seam_contrast, down);
    const bool level_seam = down > seam_contrast;
    switch (patch.surface()) {
    case AGD_SURFACE_DOOR:
        return level_seam && !upright_seam ? U'╪' : U'║';
    case AGD_SURFACE_MACHINE:
        if (upright_seam) {
            return '+';
        }
        return level_seam ? U'=' : pick(U"-=-%-=-+", patch.noise);
    default:
        if (upright_seam) {
            return across > 0 ? '[' : ']';
        }
        // The colour map makes # brown, so other walls have only a little of it, as rust.
        if (!is_warm(patch.mean())) {
            return level_seam ? U'I' : pick(U"I[I]I[#]", patch.noise);
        }
        return level_seam ? U'#' : pick(U"#I#[#I#]", patch.noise);
    }
}

/// A character inks little of its cell, so the paper carries the colour and the ink catches light.
agd_cell etched(char32_t glyph, agd_color color, int relief) {
    return {glyph, brighten(color, 256 + relief, relief / 12), dim(color, 256 - relief / 8)};
}

agd_cell shaded(char32_t glyph, agd_color color) {
    const int ink = glyph == U'▓' ? 280 : 310;
    return {glyph, brighten(color, ink), dim(color, glyph == U'░' ? 236 : 196)};
}

agd_cell draw_wall(const Patch& patch) {
    const agd_color color = patch.mean();
    if (patch.surface() == AGD_SURFACE_DOOR) {
        return {material_glyph(patch), mix(brighten(color, 400), 0xFFD060, 170), color};
    }
    const float depth = patch.depth * (0.67F + static_cast<float>(patch.noise) / 384);
    if (depth < near_end) {
        return etched(material_glyph(patch), color, 150);
    }
    if (depth < middle_end) {
        return patch.noise % 3 == 0
                   ? etched(material_glyph(patch), color, 100)
                   : shaded(depth < (near_end + middle_end) / 2 ? U'▓' : U'▒', color);
    }
    return patch.noise % 3 == 0 ? etched('.', color, 110) : shaded(U'░', color);
}

char32_t liquid_glyph(agd_color color, int noise) {
    const bool bubble = noise % 10 == 0;
    if (is_toxic(color)) {
        return bubble ? U'o' : U'≈';
    }
    return bubble && is_bloody(color) ? '^' : '~';
}

agd_cell draw_sprite(const Patch& patch) {
    const bool ember = patch.surface() == AGD_SURFACE_PROJECTILE && !patch.on_edge &&
                       patch.noise % 3 == 0 && is_warm(patch.mean());
    return ember ? etched('*', patch.mean(), 60) : sharp_block(patch);
}

agd_cell draw_cell(const Patch& patch) {
    if (patch.has_sprite()) {
        return draw_sprite(patch);
    }
    const std::uint8_t surface = patch.surface();
    const bool feature = std::max(contrast(patch.top(), patch.bottom()),
                                  contrast(patch.left(), patch.right())) > feature_contrast;
    if (patch.on_edge || surface == AGD_SURFACE_SWITCH ||
        (feature && surface != AGD_SURFACE_DOOR)) {
        return half_block(patch);
    }
    if (is_wall(surface)) {
        return draw_wall(patch);
    }
    // Floors and ceilings stay smooth, but for a little grit, which is what sets the walls off.
    if (surface == AGD_SURFACE_LIQUID && patch.noise % 2 == 0) {
        return etched(liquid_glyph(patch.mean(), patch.noise), patch.mean(), 150);
    }
    if (surface == AGD_SURFACE_FLOOR && patch.noise % 4 == 0) {
        return etched(pick(U".,.`", patch.noise / 4), patch.mean(), 90);
    }
    return half_block(patch);
}

constexpr agd_renderer renderer = text_renderer<EachPatch<draw_cell>>();

constexpr agd_descriptor descriptor =
    describe({"gritty", "Characters and grit", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
