#include "client/view/tints.hpp"

#include "support/math/color.hpp"
#include "support/render/vectorize.hpp"

namespace doom {
namespace {

constexpr agd_color blood = 0xD01008;
constexpr agd_color gold = 0xFFE070;
constexpr agd_color suit_green = 0x20E040;
constexpr double pulse_degrees_a_tick = 8;
constexpr int pickup_ticks = 4;
constexpr int pain_ticks = 2; // a flash of one tick could fall between two frames
constexpr int warning_ticks = 4 * ticks_a_second;
constexpr int blink_ticks = 12;
constexpr int backdrop_light = 170; // in 256ths

// How much of its colour each tint mixes in, in 256ths.
constexpr int gilding = 170;
constexpr int death_tint = 90;
constexpr int death_pulse = 40;
constexpr int least_pain_tint = 50;
constexpr int tint_for_a_pain = 3;
constexpr double most_pain_tint = 140;
constexpr int pickup_tint = 28;
constexpr int suit_tint = 26;

std::span<agd_color> colors_of(const agd_planes& planes) {
    return {planes.color, static_cast<std::size_t>(planes.width) * planes.height};
}

VECTORIZED void tint(const agd_planes& planes, agd_color color, int amount) {
    for (agd_color& sample : colors_of(planes)) {
        sample = support::mix(sample, color, amount);
    }
}

/// The invulnerability effect. Doom inverts the picture, which is unreadable in cells, so this
/// tints it gold.
VECTORIZED void tint_invulnerable(const agd_planes& planes) {
    for (agd_color& sample : colors_of(planes)) {
        const int tone = support::luma(sample);
        sample = support::mix(sample, support::rgb(tone * 3 / 2 + 30, tone * 5 / 4 + 15, tone / 3),
                              gilding);
    }
}

} // namespace

bool power_effect_visible(const Viewer& viewer, Power power, bool flashes) {
    const int ticks = viewer.get<Player>().ticks_of(power);
    return ticks != 0 && (!flashes || ticks > warning_ticks || ticks / blink_ticks % 2 == 0);
}

void add_tints(const Viewer& viewer, const agd_planes& planes, bool flashes) {
    const World& world = viewer.world;
    const auto& player = viewer.get<Player>();
    if (power_effect_visible(viewer, Power::invulnerability, flashes)) {
        tint_invulnerable(planes);
    }
    if (!world.is_alive(viewer.entity)) {
        const double pulse = flashes ? direction(player.ticks_dead * pulse_degrees_a_tick).x : 0;
        tint(planes, blood, static_cast<int>(death_tint + death_pulse * pulse));
    } else if (flashes && world.tick - viewer.get<Render>().hurt_at < pain_ticks) {
        const double amount = least_pain_tint + tint_for_a_pain * player.pain;
        tint(planes, blood, static_cast<int>(std::min(amount, most_pain_tint)));
    } else if (flashes && world.tick - player.picked_up_at < pickup_ticks) {
        tint(planes, gold, pickup_tint);
    } else if (power_effect_visible(viewer, Power::suit, flashes)) {
        tint(planes, suit_green, suit_tint);
    }
}

void dim_picture(const agd_planes& planes) {
    tint(planes, 0, 256 - backdrop_light);
}

} // namespace doom
