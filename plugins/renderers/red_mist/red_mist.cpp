// The red_mist renderer. A red fog rises from the floor, and things stand in it. It is bright
// nearby and fades through dark red to black, and wisps of . , ~ drift on it. Walls are stained by
// its glow.

#include "support/render/cracks.hpp"
#include "support/render/sample_quad.hpp"
#include "support/render/text_renderer.hpp"

#include <cmath>

namespace {

using namespace support;

constexpr float half_glow_depth = 400; // map units
constexpr float billow_size = 90;
constexpr float wind_x = 15; // units a second
constexpr float wind_y = 8;
constexpr float rising = 11;

/// The fog's top is at this height where it is thinnest, and at the sum where it is thickest.
constexpr float least_height = 22;
constexpr float billow_height = 80;

/// Banks of fog hang in the air at these depths, in front of whatever is farther. Without them the
/// fog would only look like paint on the floor.
constexpr float near_bank = 80;
constexpr float far_bank = 210;
constexpr float bank_softness = 70; // a thing fades into a bank over this depth
constexpr agd_color smoke = 0xFF6450;

/// How the fog is shared between the air and the floor, in 256ths.
struct Weather {
    int thickest_bank;
    int floor_clearing; ///< taken from the fog on the floor, so that the banks stand out
};
constexpr Weather banked{.thickest_bank = 170, .floor_clearing = 190};
/// For a mode that gives no heights, without which a bank cannot be placed.
constexpr Weather floor_only{.thickest_bank = 0, .floor_clearing = 70};

/// The fog drifts in discrete steps, and each wisp flickers at its own phase. Changing every cell
/// in every frame would look like static, and flood the terminal.
constexpr double drifts_a_second = 7;
constexpr double jitters_a_second = 1.5;

constexpr agd_color fire = 0xFF3018;
constexpr agd_color toxic = 0x70E820; // fog over a damaging floor, which must not look safe

// The tint of each kind of desaturated surface, at full brightness.
constexpr agd_color sky_stain = 0xC02B1A;
constexpr agd_color ceiling_stain = 0x8A5C5C;
constexpr agd_color wall_stain = 0x8A6060;

constexpr int own_color_share = 64; // in 256ths: what is left of a wall's or a floor's own colour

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

/// Doors, switches and sprites keep their colours, which are what name them.
agd_color stained(agd_color color, int surface) {
    agd_color stain = either(surface == AGD_SURFACE_SKY, sky_stain, wall_stain);
    stain = either(surface == AGD_SURFACE_CEILING, ceiling_stain, stain);
    const int own_share = either(surface <= AGD_SURFACE_CEILING, 0, own_color_share);
    const bool is_kept = any(is_sprite(surface), is_sign(surface));
    return either(is_kept, color, weighed(stain, luma(color), color, own_share));
}

/// What each cell shows of the fog, whether it shows the floor or something that stands on it.
class FogBank {
public:
    /// The planes have no heights, so a column is followed up from the floor: what is seen over a
    /// stretch of floor is taken to stand on it.
    void measure(const agd_planes& planes, const agd_grid& grid) {
        constexpr float art_stretch = 1.2F;
        constexpr float far_above = 1000;
        const float half_view = std::hypot(planes.right[0], planes.right[1]);
        const float slope_a_row =
            4 * half_view * planes.sample_shape / (art_stretch * static_cast<float>(planes.width));
        heights.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
        hues.resize(heights.size());
        for (int step = 0; step < grid.rows; ++step) {
            const int row = planes.up > 0 ? grid.rows - 1 - step : step;
            for (int column = 0; column < grid.columns; ++column) {
                const int cell = row * grid.columns + column;
                const int below = cell + (planes.up > 0 ? grid.columns : -grid.columns);
                const int sample = 2 * (row * planes.width + column);
                const int surface = planes.surface[sample];
                const float base = step > 0 ? heights[below] : least_height;
                const float height = surface <= AGD_SURFACE_CEILING
                                         ? far_above
                                         : base + planes.depth[sample] * slope_a_row;
                const bool is_toxic_pool =
                    surface == AGD_SURFACE_LIQUID && is_toxic(planes.color[sample]);
                heights[cell] = is_ground(surface) ? 0 : std::min(height, far_above);
                hues[cell] =
                    is_ground(surface) || step == 0 ? (is_toxic_pool ? toxic : fire) : hues[below];
            }
        }
    }

    std::vector<float> heights; ///< above the floor, in map units
    std::vector<agd_color> hues;
};

/// Draws the cells of one frame.
class Mist {
public:
    Mist(const agd_planes& planes, const FogBank& bank)
        : planes_(planes),
          heights_(bank.heights.data()),
          hues_(bank.hues.data()),
          drift_(static_cast<float>(std::floor(planes.time * drifts_a_second) / drifts_a_second)),
          jitters_(static_cast<std::uint32_t>(
              static_cast<std::int64_t>(planes.time * jitters_a_second * 256))),
          weather_(planes.row_slope != 0 ? banked : floor_only) {}

    [[nodiscard]] agd_cell draw_map(const SampleQuad& quad, int column, int row) const {
        const Fog fog = fog_at(quad, column, row);
        const SampleQuad seen = quad.recolored([&](agd_color color, int surface) {
            return mix(stained(color, surface), fog.color, fog.thickness);
        });
        const std::uint32_t jitter = scatter(quad.noise, (jitters_ + quad.noise) >> 8U);
        const int wisp =
            ((fog.thickness + 48) * peak(fog.color) >> 8) + static_cast<int>(jitter >> 24U);
        const char32_t glyph = either(wisp > 290, U'~', either(wisp > 280, U',', U'.'));
        return either(all(wisp > 270, fog.thickness > 0, !quad.on_edge()),
                      agd_cell{glyph, brighten(seen.mean(), 340, 22), seen.mean()},
                      half_block(seen));
    }

    /// Sprites are less deep in the fog, and monsters pale, since red would vanish in it.
    [[nodiscard]] agd_cell draw_sprite(const SampleQuad& quad, int column, int row) const {
        const Fog fog = fog_at(quad, column, row);
        return sharp_block(quad.recolored([&](agd_color color, int surface) {
            const int tone = luma(color);
            const agd_color pale = mix(color, rgb(tone * 2, tone * 2, tone * 3 / 2), 190);
            return mix(surface == AGD_SURFACE_MONSTER ? pale : stained(color, surface), fog.color,
                       is_sprite(surface) ? fog.thickness * 3 / 4 : fog.thickness);
        }));
    }

private:
    struct Fog {
        agd_color color;
        int thickness; ///< how much of what is behind it is hidden, in 256ths
    };

    [[nodiscard]] Fog fog_at(const SampleQuad& quad, int column, int row) const {
        const int cell = row * (planes_.width >> 1) + column;
        const float height = heights_[cell];
        const float across =
            static_cast<float>(4 * column + 1) / static_cast<float>(planes_.width) - 1;
        const float x =
            planes_.eye[0] + quad.depth * (planes_.forward[0] + planes_.right[0] * across);
        const float y =
            planes_.eye[1] + quad.depth * (planes_.forward[1] + planes_.right[1] * across);
        // The fine billows are looked up by height too, so that they climb.
        const float climbed = 3 * (height - rising * drift_);
        const int density = (5 * billow(x + wind_x * drift_, y + wind_y * drift_) +
                             3 * billow(3 * x + climbed, 3 * y - climbed)) >>
                            3;
        const float top = least_height + billow_height / 256 * static_cast<float>(density);
        const float depth_in_fog = 1 - lesser(height / top, 1);
        const int glow = glow_at(quad.depth);
        // A line of sight to a far floor passes through more fog.
        const int on_floor = std::min(
            std::max(density * 2 - weather_.floor_clearing, 0) + (256 - glow) * 3 / 4, 226);
        const Fog lying{dim(hues_[cell], glow * (110 + (density * 9 >> 4)) >> 8),
                        static_cast<int>(static_cast<float>(on_floor) * depth_in_fog)};
        const float slope = (planes_.horizon - static_cast<float>(2 * row + 1)) * planes_.row_slope;
        return behind(behind(lying, bank_at(far_bank, quad.depth, across, slope)),
                      bank_at(near_bank, quad.depth, across, slope));
    }

    /// The bank at depth `bank`, along a line of sight that ends at `depth`.
    [[nodiscard]] Fog bank_at(float bank, float depth, float across, float slope) const {
        const float height = planes_.eye_height + bank * slope;
        const float x = planes_.eye[0] + bank * (planes_.forward[0] + planes_.right[0] * across);
        const float y = planes_.eye[1] + bank * (planes_.forward[1] + planes_.right[1] * across);
        const float fineness = 2 + 120 / bank;
        const float climbed = 1.5F * (height - rising * drift_);
        const int density = billow(fineness * (x + wind_x * drift_ + climbed),
                                   fineness * (y + wind_y * drift_ - climbed));
        // A billow is thinner the higher it has risen, so the bank ends in separate tongues.
        const float top = least_height + bank / 3;
        const int body = std::max(density + 20 - static_cast<int>(std::abs(height) * 170 / top), 0);
        const float shown = lesser(either(depth > bank, depth - bank, 0.0F) / bank_softness, 1);
        return {
            dim(smoke, glow_at(bank) * (150 + (density * 3 >> 3)) >> 8),
            static_cast<int>(static_cast<float>(std::min(body, weather_.thickest_bank)) * shown)};
    }

    /// What is seen of one fog through another.
    static Fog behind(Fog back, Fog front) {
        const int thickness = front.thickness + (back.thickness * (256 - front.thickness) >> 8);
        return {mix(back.color, front.color, quotient(front.thickness << 8, thickness + 1)),
                thickness};
    }

    agd_planes planes_;
    const float* heights_;
    const agd_color* hues_;
    float drift_;           ///< how long the fog has drifted, in seconds
    std::uint32_t jitters_; ///< jitter steps so far, in 256ths
    Weather weather_;
};

class Draw {
public:
    void operator()(const agd_planes& planes, const agd_grid& grid) {
        bank_.measure(planes, grid);
        const Mist mist{planes, bank_};
        draw_quads(
            planes, grid,
            [mist](const SampleQuad& quad, int column, int row) {
                return mist.draw_map(quad, column, row);
            },
            [&](const SampleQuad& quad, int column, int row) {
                return mist.draw_sprite(quad, column, row);
            });
        draw_cracks(planes, grid);
    }

private:
    FogBank bank_;
};

constexpr agd_renderer renderer = text_renderer<Draw>();

constexpr agd_descriptor descriptor =
    describe({"red_mist", "Living red fog", AGD_RENDERER_INTERFACE, &renderer});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
