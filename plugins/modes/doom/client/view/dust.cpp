#include "client/view/dust.hpp"

#include "support/math/color.hpp"

namespace doom {
namespace {

constexpr double dust_box = 448; // map units a side
constexpr int most_motes = 900;
constexpr double nearest_mote = 36;
constexpr double mote_size = 1.1;

// In zero-G, dust leaps up and then only wanders.
constexpr double dust_leap = 90;       // units
constexpr double dust_leap_time = 0.5; // seconds to rise half of that
constexpr double dust_wander = 9;      // units a second

constexpr double dust_fall = 190;     // units a second
constexpr double dust_settling = 1.2; // seconds for which it is seen once gravity is back
constexpr double streak_time = 0.07;  // a streak is a mote's way in this many seconds
constexpr int longest_streak = 40;    // samples

/// By Gravity.
constexpr std::array<agd_color, 3> dust_colors{0xE8E0D0, 0xC8F4FF, 0xF0C0FF};

/// How the dust as a whole has moved, and how much of it shows.
struct DustMotion {
    double rise = 0;
    double speed = 0; ///< upward
    double wander = 0;
    double share = 0;
};

DustMotion drift_of(const Viewer& viewer) {
    const World& world = viewer.world;
    const double time = (world.tick - viewer.get<Player>().gravity_changed_at) * tick_seconds;
    switch (world.gravity_of(viewer.entity)) {
    case Gravity::zero_g:
        return {dust_leap * time / (time + dust_leap_time), 0, dust_wander * time,
                std::min(3 * time, 1.0)};
    case Gravity::inverted: // A burst at first, and a thinner fall from then on.
        return {dust_fall * time, dust_fall, 0, std::max(1 - time / 4, 0.4)};
    default:
        return {-dust_fall * time, -dust_fall, 0, std::max(1 - time / dust_settling, 0.0) / 2};
    }
}

/// From -0.5 to 0.5, and always the same for a mote and a purpose.
double lot_of(int mote, unsigned purpose) {
    return support::scatter(support::scatter(mote, purpose), mote) / 4294967296.0 - 0.5;
}

/// The offset from the eye to the nearest of a coordinate's repeats.
double nearest_repeat(double place, double eye) {
    return place - eye - dust_box * std::floor((place - eye) / dust_box + 0.5);
}

/// `from` and `to` are as Camera::project gives them. The streak fades toward `to`.
void draw_streak(const agd_planes& planes, const Camera& camera, Vec3 from, Vec3 to,
                 agd_color color) {
    const double span = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const int steps = static_cast<int>(std::min<double>(span, longest_streak)) + 1;
    const int side = static_cast<int>(mote_size * camera.focal_y / from.z) + 1;
    const double strength = 1 - from.z / dust_box;
    for (int step = 0; step < steps; ++step) {
        const Vec3 point = from + (to - from) * (step / (span + 1));
        if (point.x < 0 || point.y < 0 || point.x + side > camera.width ||
            point.y + side > camera.height) {
            return;
        }
        const int amount = static_cast<int>(256 * strength * (steps - 0.7 * step) / steps);
        for (int i = 0; i < side * side; ++i) {
            const std::ptrdiff_t at = camera.index(static_cast<int>(point.x) + i % side,
                                                   static_cast<int>(point.y) + i / side);
            if (from.z < planes.depth[at]) {
                planes.color[at] = support::mix(planes.color[at], color, amount);
                planes.depth[at] = static_cast<float>(from.z);
                planes.surface[at] = AGD_SURFACE_PROP;
            }
        }
    }
}

} // namespace

double rush_of(const Viewer& viewer) {
    const Tuning& tuning = viewer.world.rules.tuning;
    const double run = tuning.movement.run.speed;
    const double beyond = length(viewer.get<Motion>().velocity) - run;
    return std::clamp(beyond / std::max(tuning.antigravity.kick_speed - run, run), 0.0, 1.0);
}

void draw_dust(const Viewer& viewer, const agd_planes& planes, const Camera& camera) {
    const DustMotion drift = drift_of(viewer);
    const double share = std::max(drift.share, std::min(2 * rush_of(viewer), 1.0));
    const agd_color color =
        dust_colors.at(static_cast<std::size_t>(viewer.world.gravity_of(viewer.entity)));
    const Vec3 own_velocity = viewer.get<Motion>().velocity;
    for (int mote = 0; mote < static_cast<int>(share * most_motes); ++mote) {
        const double pace = 1 + lot_of(mote, 0);
        const auto along = [&](unsigned axis, double moved, double eye) {
            const double place =
                dust_box * lot_of(mote, axis) + 2 * drift.wander * lot_of(mote, axis + 3);
            return nearest_repeat(place + moved, eye);
        };
        const Vec3 place = camera.eye + Vec3{along(1, 0, camera.eye.x), along(2, 0, camera.eye.y),
                                             along(3, drift.rise * pace, camera.eye.z)};
        const Vec3 head = camera.project(place);
        if (head.z < nearest_mote || head.x < 0 || head.x >= camera.width) {
            continue;
        }
        const Vec3 own_motion{0, 0, drift.share > 0 ? drift.speed * pace : 0};
        const Vec3 tail = camera.project(place + (own_velocity - own_motion) * streak_time);
        draw_streak(planes, camera, head, tail.z < nearest_mote ? head : tail, color);
    }
}

} // namespace doom
