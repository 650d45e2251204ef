// The red_mist renderer. An animated fog of . , ~ hides the floor; it is bright and dense nearby
// and fades through dark red to black. Walls are desaturated and tinted by its glow.

#include "support/render/cracks.hpp"
#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

#include <cmath>

namespace {

using namespace support;

constexpr float half_glow_depth = 230; // map units
constexpr float billow_size = 72;
constexpr float wind_x = 17; // units a second
constexpr float wind_y = 9;

/// The fog drifts in discrete steps, and each cell jitters at its own phase. Changing every cell in
/// every frame would look like static, and flood the terminal.
constexpr double drifts_a_second = 7;
constexpr double jitters_a_second = 2.5;

constexpr agd_color fire = 0xFF2410;
constexpr agd_color toxic = 0x70E820; // fog over a damaging floor, which must not look safe

// The tint of each kind of desaturated surface, at full brightness.
constexpr agd_color sky_stain = 0xC02B1A;
constexpr agd_color ceiling_stain = 0x9A6666;
constexpr agd_color wall_stain = 0x9A6B6B;
constexpr agd_color door_stain = 0xFFC03A;

constexpr int wall_color_share = 52; // in 256ths: what is left of a wall's own colour

/// Smooth 2D value noise, from 0 to 255.
int billow(float x, float y) {
    const int fine_x = static_cast<int>(x * (256 / billow_size) + 0x400000);
    const int fine_y = static_cast<int>(y * (256 / billow_size) + 0x400000);
    const auto corner = [&](int right, int up) {
        return static_cast<int>(scatter((fine_x >> 8) + right, (fine_y >> 8) + up) >> 24U);
    };
    const auto between = [](int a, int b, int fine) { return a + ((b - a) * (fine & 255) >> 8); };
    return between(between(corner(0, 0), corner(1, 0), fine_x),
                   between(corner(0, 1), corner(1, 1), fine_x), fine_y);
}

/// The fog's glow by distance: 256 at the eye, falling toward 0.
int glow_at(float depth) {
    const float fade = depth * (1 / half_glow_depth);
    return static_cast<int>(256 / (1 + fade * fade));
}

agd_color hue_of(agd_color ground, int surface) {
    return either(all(surface == AGD_SURFACE_LIQUID, is_toxic(ground)), toxic, fire);
}

/// The fog's brightness, as a factor of its hue in 256ths. The floor's own brightness shows through
/// a little, so that steps and ledges can be seen.
int fog_strength(int tone, int glow, int density) {
    return std::min((glow * (24 + (density * 5 >> 3)) + tone * (30 + quotient(glow, 3))) >> 8, 256);
}

agd_color graded(agd_color color, int surface, int glow) {
    const int tone = luma(color);
    const bool door = surface == AGD_SURFACE_DOOR;
    const bool ground = is_ground(surface);
    agd_color stain = either(door, door_stain, wall_stain);
    stain = either(surface == AGD_SURFACE_SKY, sky_stain, stain);
    stain = either(surface == AGD_SURFACE_CEILING, ceiling_stain, stain);
    stain = either(ground, hue_of(color, surface), stain);
    const int strength = either(ground, fog_strength(tone, glow, 128),
                                either(door, std::min((tone * 3 >> 1) + 30, 256), tone));
    const int own_share = either(all(is_wall(surface), !door), wall_color_share, 0);
    return either(surface == AGD_SURFACE_SWITCH, color, weighed(stain, strength, color, own_share));
}

agd_cell draw_sprite(const SampleQuad& quad, int /*column*/, int /*row*/) {
    return sharp_block(quad.recolored([glow = glow_at(quad.depth)](agd_color color, int surface) {
        if (surface == AGD_SURFACE_MONSTER) { // Made pale, since red would vanish in the fog.
            const int tone = luma(color);
            return mix(color, rgb(tone * 7 / 4, tone * 7 / 4, tone * 5 / 4), 170);
        }
        return is_sprite(surface) ? color : graded(color, surface, glow);
    }));
}

/// Draws the cells that show no sprite, for one frame.
class Mist {
public:
    explicit Mist(const agd_planes& planes)
        : planes_(planes),
          drift_(static_cast<float>(std::floor(planes.time * drifts_a_second) / drifts_a_second)),
          jitters_(static_cast<std::uint32_t>(
              static_cast<std::int64_t>(planes.time * jitters_a_second * 256))) {}

    agd_cell operator()(const SampleQuad& quad, int column, int /*row*/) const {
        const int glow = glow_at(quad.depth);
        const SampleQuad drained = quad.recolored(
            [&](agd_color color, int surface) { return graded(color, surface, glow); });
        return either(all(is_ground(quad.surface()), !quad.on_edge()), draw_fog(quad, column, glow),
                      half_block(drained));
    }

private:
    [[nodiscard]] agd_cell draw_fog(const SampleQuad& quad, int column, int glow) const {
        const float across =
            static_cast<float>(4 * column + 1) / static_cast<float>(planes_.width) - 1;
        const float x =
            planes_.eye[0] + quad.depth * (planes_.forward[0] + planes_.right[0] * across);
        const float y =
            planes_.eye[1] + quad.depth * (planes_.forward[1] + planes_.right[1] * across);
        const int density = billow(x + wind_x * drift_, y + wind_y * drift_);

        const std::uint32_t jitter = scatter(quad.noise, (jitters_ + quad.noise) >> 8U);
        const int thickness =
            (glow * 3 >> 2) + (density * 3 >> 2) + static_cast<int>(jitter >> 24U);

        const agd_color hue = hue_of(quad.mean(), quad.surface());
        const agd_color bed = dim(hue, fog_strength(luma(quad.mean()), glow, density & ~31));
        const agd_color wisp =
            brighten(hue, 70 + glow, glow * static_cast<int>(jitter >> 16U & 3U) >> 3);
        const char32_t glyph = either(thickness > 410, U'~', either(thickness > 320, U',', U'.'));
        return either(thickness > 210, agd_cell{glyph, wisp, bed}, plain(bed));
    }

    agd_planes planes_;
    float drift_;           ///< how long the fog has drifted, in seconds
    std::uint32_t jitters_; ///< jitter steps so far, in 256ths
};

struct Draw {
    void operator()(const agd_planes& planes, const agd_grid& grid) const {
        draw_quads(planes, grid, Mist{planes}, draw_sprite);
        draw_cracks(planes, grid);
    }
};

constexpr agd_renderer renderer = text_renderer<Draw>();

constexpr agd_descriptor descriptor =
    describe({"red_mist", "Living red fog", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
