#include "client/view/zone_curtains.hpp"

#include "support/math/color.hpp"

namespace doom {
namespace {

constexpr std::size_t most_curtains = 32; // the nearest
constexpr double nearest_curtain = 4;
constexpr double pattern_size = 64;   // map units, across and up
constexpr double stroke_share = 0.16; // of a pattern's height
constexpr double stream_speed = 1.2;  // units a tick
// In 256ths.
constexpr int veil_strength = 44;
constexpr int stroke_strength = 190;
/// A curtain fades out within this distance, so that it does not blind whoever walks through it.
constexpr double fading_distance = 72;

struct Curtain {
    const Line* line;
    double distance;
    agd_color color;
    std::optional<Gravity> gravity; ///< none for bars
};

std::optional<Curtain> curtain_on(const Viewer& viewer, const Line& line, Vec2 eye) {
    const World& world = viewer.world;
    const int side = line.side_of(eye);
    const int here = line.sides.at(side).sector;
    const int beyond = line.sides.at(1 - side).sector;
    if (!line.two_sided() || world.map.sectors[here].zone == world.map.sectors[beyond].zone) {
        return std::nullopt;
    }
    const Zone& zone = world.map.sectors[beyond].zone;
    if (zone == Zone{} &&
        world.map.sectors[here].zone != world.map.sectors[world.sector_of(viewer.entity)].zone) {
        return std::nullopt; // The far side of a zone would only clutter the view into it.
    }
    const double distance = length(nearest_on(line.a, line.b, eye) - eye);
    if (zone.gravity != world.map.sectors[here].zone.gravity) {
        return Curtain{&line, distance, zone_color({world.gravity_in(beyond)}),
                       world.gravity_in(beyond)};
    }
    const bool takes_away =
        (world.allows_jetpack(here) && !world.allows_jetpack(beyond)) ||
        (world.allows_gravity_switch(here) && !world.allows_gravity_switch(beyond));
    return takes_away ? std::optional{Curtain{&line, distance, zone_color({}), std::nullopt}}
                      : std::nullopt;
}

/// From -0.5 to 0.5, for a place that is measured in patterns.
double off_center(double place) {
    return place - std::floor(place) - 0.5;
}

bool is_on_stroke(const Curtain& curtain, double along, double up) {
    const double across = std::abs(off_center(along));
    if (!curtain.gravity) {
        return across < stroke_share / 2;
    }
    if (curtain.gravity == Gravity::zero_g) {
        return std::abs(length(Vec2{across, off_center(up)}) - 0.24) < stroke_share / 3;
    }
    return across < 0.32 &&
           std::abs(off_center(up - across * up_of(*curtain.gravity))) < stroke_share / 2;
}

/// Where a column's ray meets a line.
struct Meeting {
    double depth;
    double share; ///< of the way along the line
};

std::optional<Meeting> meeting_of(const Line& line, const Camera& camera, int column,
                                  double farthest) {
    const Vec2 run = line.b - line.a;
    const Vec2 offset = line.a - camera.eye.xy();
    const Vec2 ray = camera.ray(column);
    const double depth = cross(offset, run) / cross(ray, run);
    const double share = cross(offset, ray) / cross(ray, run);
    const bool is_met = depth > nearest_curtain && depth < farthest && share >= 0 && share <= 1;
    return is_met ? std::optional{Meeting{depth, share}} : std::nullopt;
}

/// It shortens the rays that it meets, since a second curtain behind it would hide the room.
void draw_curtain(const Curtain& curtain, Opening opening, double drift, const agd_planes& planes,
                  const Camera& camera, std::span<float> ray_depths) {
    const Line& line = *curtain.line;
    const Vec2 run = line.b - line.a;
    for (int column = 0; column < camera.width; ++column) {
        const auto met = meeting_of(line, camera, column, ray_depths[column]);
        if (!met) {
            continue;
        }
        const auto [depth, share] = *met;
        ray_depths[column] = static_cast<float>(depth);
        const double fade = std::min(depth / fading_distance, 1.0);
        const double along = dot(line.a + run * share, unit(run)) / pattern_size;
        const int bottom = camera.row_below(opening.bottom, depth);
        for (int row = camera.row_below(opening.top, depth); row < bottom; ++row) {
            const std::ptrdiff_t at = camera.index(column, row);
            if (depth >= planes.depth[at]) {
                continue;
            }
            const double z = camera.eye.z + (camera.horizon - row - 0.5) * depth / camera.focal_y;
            const bool is_stroke =
                row + 1 == bottom || is_on_stroke(curtain, along, (z + drift) / pattern_size);
            // A monster behind the curtain must still be seen.
            const bool is_solid = is_stroke && fade == 1 && planes.surface[at] < AGD_SURFACE_PROP;
            planes.color[at] = support::mix(
                planes.color[at], curtain.color,
                static_cast<int>(fade * (is_stroke ? stroke_strength : veil_strength)));
            if (is_solid) {
                planes.light[at] = 255;
                planes.surface[at] = AGD_SURFACE_PROJECTILE;
                planes.depth[at] = static_cast<float>(depth);
            }
        }
    }
}

} // namespace

agd_color zone_color(const Zone& zone) {
    constexpr std::array<agd_color, gravity_count> by_gravity{0xFFD890, 0x5FD7FF, 0xD787FF};
    constexpr agd_color forbidding = 0xFF5040;
    return zone.gravity ? by_gravity.at(static_cast<std::size_t>(*zone.gravity)) : forbidding;
}

void draw_zone_curtains(const Viewer& viewer, const agd_planes& planes, const Camera& camera,
                        std::span<const float> ray_depths, bool moves) {
    const World& world = viewer.world;
    if (!world.map.has_zones) {
        return;
    }
    std::vector<Curtain> curtains;
    for (const Line& line : world.map.lines) {
        const bool is_ahead = std::max(dot(line.a - camera.eye.xy(), camera.forward),
                                       dot(line.b - camera.eye.xy(), camera.forward)) > 0;
        if (const auto curtain = is_ahead && line.two_sided()
                                     ? curtain_on(viewer, line, camera.eye.xy())
                                     : std::nullopt) {
            curtains.push_back(*curtain);
        }
    }
    std::ranges::sort(curtains, {}, &Curtain::distance);
    curtains.resize(std::min(curtains.size(), most_curtains));
    std::vector<float> depths{ray_depths.begin(), ray_depths.end()};
    for (const Curtain& curtain : curtains) {
        const Gravity gravity = curtain.gravity.value_or(Gravity::zero_g);
        const double drift =
            moves && gravity != Gravity::zero_g ? stream_speed * world.tick * up_of(gravity) : 0;
        draw_curtain(curtain, world.map.opening(*curtain.line), drift, planes, camera, depths);
    }
}

} // namespace doom
