// The ascii renderer: 7-bit characters, readable without colour. Line glyphs trace the map's edges,
// and each kind of surface uses its own part of one brightness ramp, from blank ceilings to solid
// monsters.

#include "support/render/cracks.hpp"
#include "support/render/outlines.hpp"
#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

#include <bit>
#include <string_view>

namespace {

using namespace support;

/// Two brightness ramps of ten glyphs, darkest first: stone, then metal. They differ only in the
/// glyphs for walls, and neither has a +, which is the crosshair.
constexpr std::u32string_view ramps = U" .,:;ix#&@"
                                      U" .,:;t=%&@";
constexpr int metal_ramp = 10;

/// Indices into a ramp. Floors use the two glyphs after the blank, and walls use this range.
constexpr int first_wall_step = 3;
constexpr int last_wall_step = 7;
constexpr int tones_a_wall_step = 56;
constexpr int prop_step = 8;
constexpr int monster_step = 9;

/// The glyph for a sprite's outline, indexed by a bit mask of the samples that the sprite covers,
/// in reading order.
constexpr std::string_view silhouette = " `'\",)/P.\\(Ymbd";

/// Beyond this depth, in map units, a sprite is too small for an outline and is drawn solid.
constexpr float outlined_depth = 420;

constexpr int paper_shade = 84; // in 256ths

// Minimum foreground brightnesses.
constexpr int usual_light = 70;
constexpr int stroke_light = 130;
constexpr int sign_light = 150;

/// A glyph covers little of its cell, so its foreground is made far brighter than the scene colour.
agd_cell inked(char32_t glyph, agd_color color, int least_light) {
    // Quantized, since each colour change costs output bytes and thin glyphs hide the banding.
    const int light = std::min((least_light + (peak(color) * 5 >> 2) + 16) & ~31, 255);
    const agd_color ink = brighten(color, quotient(256 * (light - 8), std::max(peak(color), 8)), 8);
    // Even at its brightest, a pure blue is too dark to read.
    return {glyph, brighten(ink, 256, std::max((light >> 1) - luma(ink), 0)),
            dim(color, paper_shade)};
}

bool shows(const SampleQuad& quad, int surface) {
    return quad.surface(0) == surface || quad.surface(1) == surface || quad.surface(2) == surface ||
           quad.surface(3) == surface;
}

/// Treats an unknown kind of sprite as a prop.
int known_surface(const SampleQuad& quad, unsigned sample) {
    const int surface = quad.surface(sample);
    return surface > AGD_SURFACE_PROJECTILE ? AGD_SURFACE_PROP : surface;
}

/// Of the sprites in a cell, the one that the player most needs to see.
int foremost(const SampleQuad& quad) {
    return shows(quad, AGD_SURFACE_MONSTER)
               ? AGD_SURFACE_MONSTER
               : std::max({known_surface(quad, 0), known_surface(quad, 1), known_surface(quad, 2),
                           known_surface(quad, 3)});
}

char32_t sprite_glyph(int surface, agd_color color) {
    switch (surface) {
    case AGD_SURFACE_MONSTER:
        return is_bloody(color) ? 'M' : ramps[monster_step];
    case AGD_SURFACE_ITEM:
        return '$';
    case AGD_SURFACE_PROJECTILE:
        return is_warm(color) ? '*' : '0';
    default:
        return ramps[prop_step];
    }
}

agd_cell draw_sprite(const SampleQuad& quad, const float* depth, int width) {
    const int surface = foremost(quad);
    unsigned covered = 0;
    agd_color color = 0;
    bool far = false;
    for (unsigned i = 0; i < quad.colors.size(); ++i) {
        if (known_surface(quad, i) == surface) {
            covered |= 1U << i;
            color = mix(color, quad.colors[i], 256 / std::popcount(covered));
            far = depth[i / 2 * width + i % 2] > outlined_depth;
        }
    }
    const bool solid = far || std::popcount(covered) >= (surface == AGD_SURFACE_PROP ? 4 : 2) ||
                       surface == AGD_SURFACE_PROJECTILE;
    agd_cell cell = inked(solid ? sprite_glyph(surface, color) : silhouette[covered], color,
                          surface == AGD_SURFACE_PROP ? 90 : sign_light);
    cell.background = solid ? dim(color, 130) : cell.background;
    return cell;
}

char32_t liquid_glyph(agd_color color, int noise) {
    const char32_t ripple = either(is_toxic(color), U'w', U'~');
    const char32_t bubble = either(is_toxic(color), U'o', either(is_bloody(color), U'^', U' '));
    return either((noise & 3) != 0, ripple, bubble);
}

/// The glyph for a floor or a ceiling. The one that is underfoot (gravity may be flipped) is
/// speckled; the other is blank, except for ceiling lamps.
char32_t flat_glyph(const SampleQuad& quad, int tone, int underfoot) {
    const char32_t grit = either(quad.noise < 90 + tone, either(tone < 120, U'.', U','), U' ');
    const bool lamp = all(quad.surface() == AGD_SURFACE_CEILING, tone > 90);
    return either(quad.surface() == underfoot, grit, either(lamp, U'"', U' '));
}

/// Far walls get sparser glyphs, which gives depth and leaves the dense glyphs to monsters.
char32_t wall_glyph(const SampleQuad& quad, int tone) {
    const float weight = 0.4F + 170 / (quad.depth + 70);
    const int steps = static_cast<int>(static_cast<float>(tone) * weight / tones_a_wall_step);
    return ramps[either(quad.surface() == AGD_SURFACE_MACHINE, metal_ramp, 0) +
                 std::min(first_wall_step + steps, last_wall_step)];
}

char32_t surface_glyph(const SampleQuad& quad, int underfoot) {
    const int surface = quad.surface();
    const int tone = luma(quad.mean());
    char32_t glyph =
        either(is_wall(surface), wall_glyph(quad, tone), flat_glyph(quad, tone, underfoot));
    glyph = either(surface == AGD_SURFACE_SKY, either(tone < 150, U' ', U'.'), glyph);
    glyph = either(surface == AGD_SURFACE_LIQUID, liquid_glyph(quad.mean(), quad.noise), glyph);
    glyph = either(surface == AGD_SURFACE_DOOR, U'H', glyph);
    return either(surface == AGD_SURFACE_SWITCH, U'!', glyph);
}

/// `stroke` is the glyph of the edge that crosses the cell, or 0.
agd_cell draw_map(const SampleQuad& quad, char32_t stroke, int underfoot) {
    const bool is_switch = quad.surface() == AGD_SURFACE_SWITCH;
    const bool outlined = all(stroke != 0, any(!is_switch, quad.on_edge()));
    return inked(either(outlined, stroke, surface_glyph(quad, underfoot)), quad.mean(),
                 either(outlined, stroke_light, either(is_switch, sign_light, usual_light)));
}

/// Blanks the cell on either side of a monster or an item, so that it stands out from the scene.
void clear_beside_targets(const agd_planes& planes, const agd_grid& grid, int row) {
    QuadRow quads{planes};
    quads.read(row);
    for (int column = 0; column < grid.columns; ++column) {
        if (const SampleQuad target = quads[column];
            !shows(target, AGD_SURFACE_MONSTER) && !shows(target, AGD_SURFACE_ITEM)) {
            continue;
        }
        for (const int beside : {column - 1, column + 1}) {
            if (beside >= 0 && beside < grid.columns && !quads[beside].has_sprite()) {
                grid.cells[row * grid.columns + beside] =
                    plain(dim(quads[beside].mean(), paper_shade / 2));
            }
        }
    }
}

class Draw {
public:
    void operator()(const agd_planes& planes, const agd_grid& grid) {
        const char32_t* strokes = outlines_.find(planes).data();
        const int underfoot = planes.up > 0 ? AGD_SURFACE_FLOOR : AGD_SURFACE_CEILING;
        has_target_.assign(grid.rows, false);
        draw_quads(
            planes, grid,
            [=, columns = grid.columns](const SampleQuad& quad, int column, int row) {
                return draw_map(quad, strokes[row * columns + column], underfoot);
            },
            [&](const SampleQuad& quad, int column, int row) {
                has_target_[row] = has_target_[row] || foremost(quad) != AGD_SURFACE_PROP;
                return draw_sprite(quad, planes.depth + 2 * (row * planes.width + column),
                                   planes.width);
            });
        for (int row = 0; row < grid.rows; ++row) {
            if (has_target_[row]) {
                clear_beside_targets(planes, grid, row);
            }
        }
        find_cracks(planes, grid, [](agd_cell& cell, const Crack& crack) {
            cell = inked(crack.glyph != 0 ? crack.glyph : U' ', crack.color, sign_light);
        });
    }

private:
    Outlines outlines_;
    std::vector<bool> has_target_; ///< by row
};

constexpr agd_renderer renderer = text_renderer<Draw>(AGD_GLYPHS_ASCII);

constexpr agd_descriptor descriptor =
    describe({"ascii", "7-bit characters only", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
