#include "physics/trace.hpp"

namespace doom {
namespace {

/// Where the ray leaves a sector by its floor or ceiling, if it does within `range`.
std::optional<WallHit> trace_planes(const Sector& sector, Vec3 from, Vec3 heading, double range) {
    const double z = from.z + heading.z * range;
    if (heading.z < 0 && z < sector.floor) {
        return WallHit{std::max((sector.floor - from.z) / heading.z, 0.0), false, true};
    }
    if (heading.z > 0 && z > sector.ceiling) {
        return WallHit{std::max((sector.ceiling - from.z) / heading.z, 0.0), sector.sky, true};
    }
    return std::nullopt;
}

} // namespace

std::optional<WallHit> trace_walls(const Map& map, Vec3 from, Vec3 heading, double range) {
    int sector = map.sector_at(from.xy());
    if (sector == no_sector) {
        return WallHit{0, true};
    }
    constexpr double short_ray = 64; // as a missile's or a particle's is
    if (range < short_ray && map.grid.is_empty(Box::around(from.xy(), range + 1))) {
        return trace_planes(map.sectors[sector], from, heading, range);
    }
    std::optional<WallHit> hit;
    map.grid.cast(nudged(from.xy()), heading.xy(), range, [&](const Crossing& crossing) {
        const Line& line = map.lines[crossing.line];
        const int near = line.sides[crossing.side].faces;
        const int far = line.sides[1 - crossing.side].faces;
        const Sector& here = map.sectors[near != no_sector ? near : sector];
        hit = trace_planes(here, from, heading, crossing.distance);

        const double z = from.z + heading.z * crossing.distance;
        if (const Opening opening = map.opening(line);
            !hit && !line.is_self_referencing() && (z < opening.bottom || z > opening.top)) {
            const bool sky =
                line.two_sided() && z > opening.top && here.sky && map.sectors[far].sky;
            hit = WallHit{crossing.distance, sky, false, crossing.line};
        }
        sector = far;
        return !hit;
    });
    return hit ? hit : trace_planes(map.sectors[sector], from, heading, range);
}

std::optional<double> trace_body(const Obstacle& body, Vec3 from, Vec3 heading) {
    // The ray is inside the body where it is both within its circle and between its ends.
    double enter = 0;
    double leave = infinity;
    const Vec2 toward = body.position.xy() - from.xy();
    const double level = dot(heading.xy(), heading.xy());
    const double outside = dot(toward, toward) - body.radius * body.radius;
    if (level > 1e-12) {
        const double closing = dot(toward, heading.xy());
        const double discriminant = closing * closing - level * outside;
        if (discriminant < 0) {
            return std::nullopt;
        }
        enter = std::max((closing - std::sqrt(discriminant)) / level, 0.0);
        leave = (closing + std::sqrt(discriminant)) / level;
    } else if (outside > 0) {
        return std::nullopt;
    }

    const double below = body.position.z - from.z;
    const double above = below + body.height;
    if (heading.z != 0) {
        enter = std::max(enter, std::min(below / heading.z, above / heading.z));
        leave = std::min(leave, std::max(below / heading.z, above / heading.z));
    } else if (below > 0 || above < 0) {
        return std::nullopt;
    }
    return enter <= leave ? std::optional{enter} : std::nullopt;
}

std::optional<Opening> visible_part(const Map& map, Vec3 eye, const Obstacle& body) {
    Opening part{body.position.z, body.position.z + body.height};
    map.grid.cast(
        nudged(eye.xy()), body.position.xy() - eye.xy(), 1, [&](const Crossing& crossing) {
            const Line& line = map.lines[crossing.line];
            if (line.is_self_referencing()) {
                return true;
            }
            // Project each opening on the way from the eye onto the body, and clip to it.
            const Opening opening = map.opening(line);
            const double enlarged = 1 / std::max(crossing.distance, 1e-9);
            part.bottom = std::max(part.bottom, eye.z + (opening.bottom - eye.z) * enlarged);
            part.top = std::min(part.top, eye.z + (opening.top - eye.z) * enlarged);
            return part.height() > 0;
        });
    return part.height() > 0 ? std::optional{part} : std::nullopt;
}

} // namespace doom
