#include "client/view/signs.hpp"

namespace doom {
namespace {

constexpr std::array<agd_color, key_colors> lock_glows{0xFF2020, 0x2858FF, 0xFFE020};
constexpr agd_color any_key_glow = 0xFFFFFF;
constexpr agd_color door_lamp = 0xFFF8E8;
constexpr agd_color exit_glow = 0x30FF60;
constexpr agd_color switch_glow = 0x50F0E8;

/// A sign is a bright band down each side, as wide as this and never under a sample and a half.
constexpr double band_width = 3;   // map units
constexpr int band_strength = 190; // in 256ths
constexpr int lamp_strength = 150;

/// The rest is washed in the colour, faintly from close by so that its texture can be seen.
constexpr double near_wash = 12;
constexpr double far_wash = 130;
constexpr double far_wash_depth = 900;

constexpr int least_sign_light = 215;

bool is_in_band(const WallSlice& slice, const Line& line, double along) {
    const double from_end = std::min(along, 1 - along) * line.length;
    return from_end < std::min(std::max(band_width, 1.5 * slice.u_step), line.length / 5);
}

} // namespace

std::optional<agd_color> glow_of(const Line& line, const LineSpecial& special, int surface) {
    const bool is_used = special.trigger != LineSpecial::Trigger::walk &&
                         special.trigger != LineSpecial::Trigger::always;
    if (!is_used || !special.players || line.has(Line::secret)) {
        return std::nullopt;
    }
    if (special.lock) {
        const auto color = color_of(*special.lock);
        return color ? lock_glows.at(*color) : any_key_glow;
    }
    // A plain wall that can be used is a secret, and stays one.
    if (surface != AGD_SURFACE_SWITCH) {
        return std::nullopt;
    }
    return special.action->is_exit() ? exit_glow : switch_glow;
}

void add_door_lamps(WallSlice& slice, const Line& line, double along) {
    if (slice.glow_strength == 0 && is_in_band(slice, line, along)) {
        slice.glow = door_lamp;
        slice.glow_strength = lamp_strength;
    }
}

void add_sign(WallSlice& slice, const Line& line, const LineSpecial& special, double along) {
    const auto glow = glow_of(line, special, slice.surface);
    if (!glow) {
        return;
    }
    const double wash = std::lerp(near_wash, far_wash, std::min(slice.depth / far_wash_depth, 1.0));
    slice.light = std::max(slice.light, least_sign_light);
    slice.glow = *glow;
    slice.glow_strength = is_in_band(slice, line, along) ? band_strength : static_cast<int>(wash);
    slice.surface =
        slice.surface == AGD_SURFACE_SWITCH ? slice.surface : std::uint8_t{AGD_SURFACE_DOOR};
}

} // namespace doom
