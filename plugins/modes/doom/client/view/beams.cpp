#include "client/view/beams.hpp"

#include "support/math/color.hpp"

namespace doom {
namespace {

constexpr double nearest_beam = 10;

/// Narrows a range of shares of the way from `from` to `to`, to where that lies within the bounds.
void clip_shares(Opening& shares, double from, double to, double least, double most) {
    if (from == to) {
        shares.top = from < least || from > most ? -1 : shares.top;
        return;
    }
    const double one = (least - from) / (to - from);
    const double other = (most - from) / (to - from);
    shares = {std::max(shares.bottom, std::min(one, other)),
              std::min(shares.top, std::max(one, other))};
}

/// Draws a slice across the beam. `point` has a column, a row and a depth.
void draw_slice(const Beam& beam, Vec3 point, bool is_steep, const agd_planes& planes,
                const Camera& camera) {
    const double thickness =
        std::clamp(beam.width * (is_steep ? camera.focal_x : camera.focal_y) / point.z, 1.0,
                   1.0 * camera.height);
    const auto count = static_cast<int>(std::lround(thickness));
    for (int i = 0; i < count; ++i) {
        const double offset = i + 0.5 - count / 2.0;
        const auto column = static_cast<int>(std::floor(point.x + (is_steep ? offset : 0)));
        const auto row = static_cast<int>(std::floor(point.y + (is_steep ? 0 : offset)));
        if (column < 0 || column >= camera.width || row < 0 || row >= camera.height) {
            continue;
        }
        if (const std::ptrdiff_t at = camera.index(column, row);
            point.z - beam.width < planes.depth[at]) {
            planes.color[at] =
                support::dim(beam.color, 256 - static_cast<int>(200 * std::abs(offset) / count));
            planes.depth[at] = static_cast<float>(point.z);
            planes.light[at] = 255;
            planes.surface[at] = AGD_SURFACE_PROJECTILE;
        }
    }
}

void draw_beam(const Beam& beam, const agd_planes& planes, const Camera& camera) {
    Opening ahead{0, 1};
    clip_shares(ahead, camera.project(beam.from).z, camera.project(beam.to).z, nearest_beam,
                AGD_DEPTH_FAR);
    if (ahead.height() < 0) {
        return;
    }
    // Across the screen, it is the inverse of depth that changes evenly.
    const auto end_at = [&](double share) {
        const Vec3 seen = camera.project(beam.from + (beam.to - beam.from) * share);
        return Vec3{seen.xy(), 1 / seen.z};
    };
    const Vec3 from = end_at(ahead.bottom);
    const Vec3 run = end_at(ahead.top) - from;
    Opening shown{0, 1};
    clip_shares(shown, from.x, from.x + run.x, 0, camera.width);
    clip_shares(shown, from.y, from.y + run.y, 0, camera.height);
    if (shown.height() < 0) {
        return;
    }
    const int steps =
        static_cast<int>(std::max(std::abs(run.x), std::abs(run.y)) * shown.height()) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 point = from + run * (shown.bottom + shown.height() * step / steps);
        draw_slice(beam, {point.xy(), 1 / point.z}, std::abs(run.y) > std::abs(run.x), planes,
                   camera);
    }
}

} // namespace

void draw_beams(const World& world, const agd_planes& planes, const Camera& camera) {
    for (const Beam& beam : world.beams) {
        draw_beam(beam, planes, camera);
    }
}

} // namespace doom
