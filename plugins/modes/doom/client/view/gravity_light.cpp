#include "client/view/gravity_light.hpp"

#include "support/math/color.hpp"
#include "support/render/surfaces.hpp"
#include "support/render/vectorize.hpp"

namespace doom {
namespace {

struct GravityLight {
    agd_color color;
    int at_top; ///< in 256ths, at the top of the screen
    int at_bottom;
};

/// By Gravity.
constexpr std::array gravity_lights{GravityLight{0xFFE8C0, 0, 0}, GravityLight{0x50B8FF, 84, 84},
                                    GravityLight{0xC060FF, 112, 24}};
constexpr double light_fade_ticks = 8;

constexpr float wave_speed = 42;  // map units a tick
constexpr float wave_width = 90;  // to either side
constexpr float wave_light = 190; // in 256ths
constexpr int wave_ticks = 24;

/// Tints a row toward a light of this colour. Sprites, doors and switches keep their own, since it
/// is what names them.
VECTORIZED void light_row(const agd_planes& planes, int row, agd_color light, int amount,
                          float wave, float wave_strength) {
    const std::ptrdiff_t start = std::ptrdiff_t{row} * planes.width;
    agd_color* color = planes.color + start;
    const float* depth = planes.depth + start;
    const std::uint8_t* surface = planes.surface + start;
    const int width = planes.width;
#pragma omp simd
    for (int x = 0; x < width; ++x) {
        const int tone = std::min((support::luma(color[x]) * 3 >> 1) + 24, 256);
        const bool is_kept =
            support::any(support::is_sprite(surface[x]), support::is_sign(surface[x]));
        const agd_color lit = support::mix(color[x], support::dim(light, tone),
                                           support::either(is_kept, amount / 4, amount));
        const float off_wave = support::lesser(std::abs(depth[x] - wave) * (1 / wave_width), 1);
        color[x] = support::mix(lit, light, static_cast<int>(wave_strength * (1 - off_wave)));
    }
}

} // namespace

void grade_for_gravity(const Viewer& viewer, const agd_planes& planes, bool flashes) {
    const auto gravity = static_cast<std::size_t>(viewer.world.gravity_of(viewer.entity));
    const GravityLight& light = gravity_lights.at(gravity);
    const int ticks = std::max(viewer.world.tick - viewer.get<Player>().gravity_changed_at, 0);
    const float wave_strength =
        flashes && ticks < wave_ticks
            ? wave_light * static_cast<float>(wave_ticks - ticks) / wave_ticks
            : 0;
    if (light.at_top + light.at_bottom == 0 && wave_strength == 0) {
        return;
    }
    const double fade = std::min((ticks + 1) / light_fade_ticks, 1.0);
    for (int row = 0; row < planes.height; ++row) {
        const double amount = std::lerp(light.at_top, light.at_bottom, (row + 0.5) / planes.height);
        light_row(planes, row, light.color, static_cast<int>(amount * fade),
                  wave_speed * static_cast<float>(ticks), wave_strength);
    }
}

} // namespace doom
