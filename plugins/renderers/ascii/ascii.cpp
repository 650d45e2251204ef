// A drawing in 7-bit characters that needs no colour. Lines follow the map's corners, and each kind
// of surface keeps to its own part of one ramp, from empty ceilings to solid monsters.

#include "support/cracks.hpp"
#include "support/outlines.hpp"
#include "support/patch.hpp"
#include "support/text_renderer.hpp"

#include <bit>
#include <string_view>

namespace {

using namespace support;

/// Ten steps from the darkest. They differ only in the strokes that walls are shaded with.
constexpr std::string_view stone_ramp = " .,:;ix#&@";
constexpr std::string_view metal_ramp = " .,:;+=%&@";

/// The steps that a kind of surface may use, and how much brightness each one spans.
struct Band {
    int first;
    int last;
    int tones_a_step;
};

constexpr Band sky_band{0, 1, 150};
constexpr Band floor_band{1, 2, 120};
constexpr Band wall_band{3, 7, 56};
constexpr int prop_step = 8;
constexpr int monster_step = 9;

/// By the samples that a sprite covers, a bit each in reading order: the stroke for its outline.
constexpr std::string_view silhouette = " `'\",)/P.\\(Ymbd";

/// Farther than this, in map units, a sprite is too small to spare any cells for its outline.
constexpr float outlined_depth = 420;

constexpr int paper_shade = 84; // in 256ths
constexpr agd_color door_gold = 0xFFD060;

char32_t step_of(std::string_view ramp, const Band& band, int tone) {
    return ramp[std::min(band.first + tone / band.tones_a_step, band.last)];
}

/// A character inks little of its cell, so the ink is far brighter than the colour it stands for.
agd_cell inked(char32_t glyph, agd_color color, int least_light = 70) {
    // In coarse steps, since each change of ink costs bytes and a thin stroke hides the difference.
    const int light = std::min((least_light + peak(color) * 5 / 4 + 16) / 32 * 32, 255);
    const agd_color ink = brighten(color, 256 * (light - 8) / std::max(peak(color), 8), 8);
    // Even at its brightest, a pure blue is too dark to read.
    return {glyph, brighten(ink, 256, std::max(light / 2 - luma(ink), 0)), dim(color, paper_shade)};
}

/// Of the sprites in a cell, the one that the player most needs to see.
std::uint8_t foremost(const Patch& patch) {
    return std::ranges::count(patch.surfaces, AGD_SURFACE_MONSTER) > 0
               ? std::uint8_t{AGD_SURFACE_MONSTER}
               : std::ranges::max(patch.surfaces);
}

char32_t sprite_glyph(std::uint8_t surface, agd_color color) {
    switch (surface) {
    case AGD_SURFACE_MONSTER:
        return is_bloody(color) ? 'M' : stone_ramp[monster_step];
    case AGD_SURFACE_ITEM:
        return '$';
    case AGD_SURFACE_PROJECTILE:
        return is_warm(color) ? '*' : '0';
    default:
        return stone_ramp[prop_step];
    }
}

agd_cell draw_sprite(const Patch& patch, const float* depth, int width) {
    const std::uint8_t surface = foremost(patch);
    unsigned covered = 0;
    agd_color color = 0;
    bool far = false;
    for (unsigned i = 0; i < patch.surfaces.size(); ++i) {
        if (patch.surfaces[i] == surface) {
            covered |= 1U << i;
            color = mix(color, patch.colors[i], 256 / std::popcount(covered));
            far = depth[i / 2 * width + i % 2] > outlined_depth;
        }
    }
    const bool solid = far || std::popcount(covered) >= (surface == AGD_SURFACE_PROP ? 4 : 2) ||
                       surface == AGD_SURFACE_PROJECTILE;
    agd_cell cell = inked(solid ? sprite_glyph(surface, color) : silhouette[covered], color,
                          surface == AGD_SURFACE_PROP ? 90 : 150);
    cell.background = solid ? dim(color, 130) : cell.background;
    return cell;
}

char32_t liquid_glyph(agd_color color, int noise) {
    if (noise % 4 != 0) {
        return is_toxic(color) ? 'w' : '~';
    }
    return is_toxic(color) ? 'o' : (is_bloody(color) ? '^' : ' ');
}

/// Far walls are shaded lightly, which gives depth and leaves the heavy characters to monsters.
char32_t wall_glyph(const Patch& patch, int tone) {
    const float weight = 0.4F + 170 / (patch.depth + 70);
    return step_of(patch.surface() == AGD_SURFACE_MACHINE ? metal_ramp : stone_ramp, wall_band,
                   static_cast<int>(static_cast<float>(tone) * weight));
}

agd_cell draw_surface(const Patch& patch, int up) {
    const agd_color color = patch.mean();
    const int tone = luma(color);
    switch (patch.surface()) {
    case AGD_SURFACE_SKY:
        return inked(step_of(stone_ramp, sky_band, tone), color);
    case AGD_SURFACE_CEILING:
    case AGD_SURFACE_FLOOR: // Grit marks whichever is underfoot. Of the other, only lamps show.
        if ((patch.surface() == AGD_SURFACE_FLOOR) != (up > 0)) {
            return inked(patch.surface() == AGD_SURFACE_CEILING && tone > 90 ? '"' : ' ', color);
        }
        return inked(patch.noise < 90 + tone ? step_of(stone_ramp, floor_band, tone) : ' ', color);
    case AGD_SURFACE_LIQUID:
        return inked(liquid_glyph(color, patch.noise), color);
    case AGD_SURFACE_DOOR:
        return {'H', mix(inked('H', color).foreground, door_gold, 150), dim(color, paper_shade)};
    case AGD_SURFACE_SWITCH:
        return inked('!', color, 150);
    default:
        return inked(wall_glyph(patch, tone), color);
    }
}

/// A blank on either side lifts a monster or an item off whatever is behind it.
bool is_beside_a_target(const agd_planes& planes, int column, int row) {
    const std::uint8_t* top = planes.surface + 2 * row * planes.width;
    const auto is_target = [&](int x) {
        const auto either = [&](std::uint8_t surface) {
            return top[x] == surface || top[x + planes.width] == surface;
        };
        return x >= 0 && x < planes.width &&
               (either(AGD_SURFACE_MONSTER) || either(AGD_SURFACE_ITEM));
    };
    return is_target(2 * column - 2) || is_target(2 * column - 1) || is_target(2 * column + 2) ||
           is_target(2 * column + 3);
}

class Draw {
public:
    void operator()(const agd_planes& planes, const agd_grid& grid) {
        outlines_.find(planes);
        draw_patches(planes, grid, [&](const Patch& patch, int column, int row) {
            if (patch.has_sprite()) {
                return draw_sprite(patch, planes.depth + 2 * (row * planes.width + column),
                                   planes.width);
            }
            if (is_beside_a_target(planes, column, row)) {
                return plain(dim(patch.mean(), paper_shade / 2));
            }
            const char32_t stroke = outlines_.stroke(column, row);
            const bool keeps_its_sign = patch.surface() == AGD_SURFACE_SWITCH && !patch.on_edge;
            return stroke != 0 && !keeps_its_sign ? inked(stroke, patch.mean(), 130)
                                                  : draw_surface(patch, planes.up);
        });
        find_cracks(planes, grid, [](agd_cell& cell, const Crack& crack) {
            cell = inked(crack.glyph != 0 ? crack.glyph : U' ', crack.color, 150);
        });
    }

private:
    Outlines outlines_;
};

constexpr agd_renderer renderer = text_renderer<Draw>(AGD_GLYPHS_ASCII);

constexpr agd_descriptor descriptor =
    describe({"ascii", "7-bit characters only", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
