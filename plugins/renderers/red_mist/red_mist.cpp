// Hell's own weather. The floor is lost under a living fog of . , ~ that is bright and dense near
// by and fades through dark red to black. The walls are drained of colour and lit by its glow.

#include "support/cracks.hpp"
#include "support/patch.hpp"
#include "support/text_renderer.hpp"

#include <cmath>

namespace {

using namespace support;

constexpr float half_glow_depth = 230; // map units
constexpr float billow_size = 72;
constexpr float wind_x = 17; // units a second
constexpr float wind_y = 9;

/// The fog moves in steps, and each wisp jitters at moments of its own. Changing every cell every
/// frame would look like static, and flood the terminal.
constexpr double drifts_a_second = 7;
constexpr double jitters_a_second = 2.5;

constexpr agd_color fire = 0xFF2410;
constexpr agd_color toxic = 0x70E820; // over a floor that hurts, which must not look safe

/// Smooth noise from 0 to 255.
int billow(float x, float y) {
    const int fine_x = static_cast<int>(x * (256 / billow_size) + 0x400000);
    const int fine_y = static_cast<int>(y * (256 / billow_size) + 0x400000);
    const auto corner = [&](int right, int up) {
        return static_cast<int>(scatter(fine_x / 256 + right, fine_y / 256 + up) >> 24U);
    };
    const auto between = [](int a, int b, int fine) { return a + (b - a) * (fine % 256) / 256; };
    return between(between(corner(0, 0), corner(1, 0), fine_x),
                   between(corner(0, 1), corner(1, 1), fine_x), fine_y);
}

class Mist {
public:
    explicit Mist(const agd_planes& planes)
        : planes_(planes),
          drift_(static_cast<float>(std::floor(planes.time * drifts_a_second) / drifts_a_second)) {}

    [[nodiscard]] agd_cell draw_cell(Patch patch, int column) const {
        const bool all_ground = is_ground(patch.surface()) && !patch.on_edge;
        if (all_ground) {
            return draw_fog(patch, column);
        }
        for (std::size_t i = 0; i < patch.colors.size(); ++i) {
            patch.colors[i] = graded(patch.colors[i], patch.surfaces[i], patch.depth);
        }
        return patch.has_sprite() ? sharp_block(patch) : half_block(patch);
    }

private:
    /// From 256 at the eye toward 0.
    static int glow(float depth) {
        const float fade = depth / half_glow_depth;
        return static_cast<int>(256 / (1 + fade * fade));
    }

    static agd_color hue_of(agd_color ground, std::uint8_t surface) {
        return surface == AGD_SURFACE_LIQUID && is_toxic(ground) ? toxic : fire;
    }

    /// The floor's own brightness shows through a little, so that steps and ledges can be seen.
    static agd_color fog_bed(agd_color ground, std::uint8_t surface, float depth, int density) {
        const int strength =
            (glow(depth) * (24 + density * 5 / 8) + luma(ground) * (30 + glow(depth) / 3)) / 256;
        return dim(hue_of(ground, surface), std::min(strength, 256));
    }

    static agd_color graded(agd_color color, std::uint8_t surface, float depth) {
        const int tone = luma(color);
        switch (surface) {
        case AGD_SURFACE_FLOOR:
        case AGD_SURFACE_LIQUID:
            return fog_bed(color, surface, depth, 128);
        case AGD_SURFACE_SKY:
            return rgb(tone * 3 / 4, tone / 6, tone / 10);
        case AGD_SURFACE_CEILING:
            return rgb(tone * 3 / 5, tone * 2 / 5, tone * 2 / 5);
        case AGD_SURFACE_DOOR:
            return rgb(tone * 3 / 2 + 30, tone * 9 / 8 + 15, tone / 3);
        case AGD_SURFACE_MONSTER: // Red would vanish here, so they burn pale.
            return mix(color, rgb(tone * 7 / 4, tone * 7 / 4, tone * 5 / 4), 170);
        case AGD_SURFACE_SWITCH:
        case AGD_SURFACE_ITEM:
        case AGD_SURFACE_PROJECTILE:
        case AGD_SURFACE_PROP:
            return color;
        default:
            return mix(dim(color, 200), rgb(tone * 13 / 16, tone * 9 / 16, tone * 9 / 16), 190);
        }
    }

    [[nodiscard]] agd_cell draw_fog(const Patch& patch, int column) const {
        const float across =
            static_cast<float>(4 * column + 1) / static_cast<float>(planes_.width) - 1;
        const float x =
            planes_.eye[0] + patch.depth * (planes_.forward[0] + planes_.right[0] * across);
        const float y =
            planes_.eye[1] + patch.depth * (planes_.forward[1] + planes_.right[1] * across);
        const int density = billow(x + wind_x * drift_, y + wind_y * drift_);

        const auto moment =
            static_cast<std::uint32_t>(planes_.time * jitters_a_second + patch.noise / 256.0);
        const std::uint32_t jitter = scatter(patch.noise, moment);
        const int near = glow(patch.depth);
        const int thickness = near * 3 / 4 + density * 3 / 4 + static_cast<int>(jitter >> 24U);

        const agd_color bed = fog_bed(patch.mean(), patch.surface(), patch.depth, density & ~31);
        const agd_color wisp = brighten(hue_of(patch.mean(), patch.surface()), 70 + near,
                                        near * static_cast<int>(jitter >> 16U & 3U) / 8);
        if (thickness > 410) {
            return {'~', wisp, bed};
        }
        if (thickness > 320) {
            return {',', wisp, bed};
        }
        return thickness > 210 ? agd_cell{'.', wisp, bed} : plain(bed);
    }

    const agd_planes& planes_;
    float drift_; ///< seconds
};

struct Draw {
    void operator()(const agd_planes& planes, const agd_grid& grid) const {
        const Mist mist{planes};
        draw_patches(planes, grid, [&](const Patch& patch, int column, int /*row*/) {
            return mist.draw_cell(patch, column);
        });
        draw_cracks(planes, grid);
    }
};

constexpr agd_renderer renderer = text_renderer<Draw>();

constexpr agd_descriptor descriptor =
    describe({"red_mist", "Living red fog", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
