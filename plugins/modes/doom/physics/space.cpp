#include "physics/space.hpp"

namespace doom {
namespace {

/// Bodies stop this far short, so that rounding never leaves one inside a wall.
constexpr double skin = 1.0 / 32;

/// A move this close to parallel is a slide along the surface, not a push into it.
constexpr double grazing = 1e-7;

constexpr double resting = 1e-6;

/// Shortens `contact` to where a moving point comes within `reach` of `center`. A graze no deeper
/// than `skin` is not a hit, so that a body fits a corridor of exactly its own width.
bool touch_circle(Vec2 from, Vec2 move, Vec2 center, double reach, Contact& contact) {
    const Vec2 away = from - center;
    const double closing = -dot(away, move);
    const double speed_squared = dot(move, move);
    const auto discriminant_at = [&](double distance) {
        return closing * closing - speed_squared * (dot(away, away) - distance * distance);
    };
    if (closing <= grazing * reach || discriminant_at(reach - skin - resting) <= 0) {
        return false;
    }
    const double fraction =
        std::max((closing - std::sqrt(discriminant_at(reach))) / speed_squared, 0.0);
    if (fraction >= contact.fraction) {
        return false;
    }
    contact = {fraction, unit(away + move * fraction)};
    return true;
}

/// As `touch_circle`, against a line's face or either of its ends.
bool touch_line(Vec2 from, Vec2 move, const Line& line, double reach, Contact& contact) {
    const Vec2 along = (line.b - line.a) * (1 / line.length);
    const Vec2 normal = dot(from - line.a, along.right()) >= 0 ? along.right() : along.right() * -1;
    const double clearance = dot(from - line.a, normal) - reach;
    const double closing = -dot(move, normal);
    const double fraction = clearance > 0 && closing > 0 ? clearance / closing : 0;
    const double place = dot(from + move * fraction - line.a, along);
    if (place < 0 || place > line.length) {
        const bool touched_a = touch_circle(from, move, line.a, reach, contact);
        return touch_circle(from, move, line.b, reach, contact) || touched_a;
    }
    if (closing <= grazing || fraction >= contact.fraction) {
        return false;
    }
    contact = {fraction, normal};
    return true;
}

} // namespace

void Space::each_line_near(const Box& box, const auto& visit) const {
    if (!lines_) {
        map_.grid.near(box, visit);
        return;
    }
    for (const LineGrid::Segment& segment : *lines_) {
        if (segment.may_touch(box)) {
            visit(segment);
        }
    }
}

bool Space::within_reach(const Opening& opening, double z) const {
    return opening.bottom - z <= hull_.step && z + hull_.height - opening.top <= hull_.step;
}

/// Narrows `gap` to the opening of a two-sided line that the body overlaps.
Gap Space::narrowed(Gap gap, const Line& line) const {
    const Opening opening = map_.opening(line);
    gap.floor = std::max(gap.floor, opening.bottom);
    gap.ceiling = std::min(gap.ceiling, opening.top);
    gap.lowest_floor = std::min({gap.lowest_floor, map_.sectors[line.sides[0].faces].floor,
                                 map_.sectors[line.sides[1].faces].floor});
    gap.drawn = {std::max(gap.drawn.bottom, opening.bottom),
                 std::min(gap.drawn.top, map_.drawn_opening(line).top)};
    return gap;
}

bool Space::blocks(const Line& line, double z, const Gap& gap) const {
    return hull_.is_barred_by(line) || !within_reach(map_.opening(line), z) ||
           room_in(narrowed(gap, line)) < hull_.height;
}

Gap Space::gap_at(Vec3 position, int known_sector) const {
    const int found = map_.sector_at(position.xy());
    return gap_in(position, found != no_sector ? found : known_sector);
}

Gap Space::gap_in(Vec3 position, int sector) const {
    const Vec2 center = position.xy();
    const Sector& own = map_.sectors[sector];
    Gap gap{own.floor, own.ceiling, own.floor, sector, {own.floor, own.drawn_ceiling()}};
    each_line_near(Box::around(center, hull_.radius), [&](const LineGrid::Segment& segment) {
        const Vec2 away = center - nearest_on(segment.a, segment.b, center);
        if (dot(away, away) >= hull_.radius * hull_.radius) {
            return;
        }
        const Line& line = map_.lines[segment.line];
        // Ignore an opening beyond a step's height: the body is stuck in a wall, not on a ledge.
        if (within_reach(map_.opening(line), position.z)) {
            gap = narrowed(gap, line);
        }
    });
    for (const Obstacle& other : obstacles_) {
        const Vec2 apart = center - other.position.xy();
        if (dot(apart, apart) >= (hull_.radius + other.radius) * (hull_.radius + other.radius)) {
            continue;
        }
        if (const double top = other.position.z + other.height; top <= position.z + resting) {
            gap.floor = std::max(gap.floor, top);
        } else if (other.position.z >= position.z + hull_.height - resting) {
            gap.ceiling = std::min(gap.ceiling, other.position.z);
        }
    }
    return gap;
}

bool Space::is_open(Vec2 from, Vec2 move) const {
    return is_clear_of_lines() && std::ranges::all_of(obstacles_, [&](const Obstacle& other) {
               const Vec2 place = other.position.xy();
               const Vec2 apart =
                   place -
                   (dot(place - from, move) > 0 ? nearest_on(from, from + move, place) : from);
               const double reach = hull_.radius + other.radius + skin;
               return dot(apart, apart) >= reach * reach;
           });
}

bool Space::has_room(Vec3 position) const {
    const Vec2 center = position.xy();
    const int sector = map_.sector_at(center);
    if (sector == no_sector) {
        return false;
    }
    const Gap gap = gap_at(position, sector);
    bool clear = room_in(gap) >= hull_.height && within_reach({gap.floor, gap.ceiling}, position.z);
    map_.grid.near(Box::around(center, hull_.radius), [&](const LineGrid::Segment& segment) {
        clear =
            clear && (length(center - nearest_on(segment.a, segment.b, center)) >= hull_.radius ||
                      !blocks(map_.lines[segment.line], position.z, gap));
    });
    return clear;
}

Contact Space::sweep(Vec3 from, Vec2 move, const Gap& gap) const {
    const double reach = hull_.radius + skin;
    Box path;
    path.include(from.xy());
    path.include(from.xy() + move);

    Contact contact;
    each_line_near(path.grown(reach), [&](const LineGrid::Segment& segment) {
        const Line& line = map_.lines[segment.line];
        if (blocks(line, from.z, gap) && touch_line(from.xy(), move, line, reach, contact)) {
            contact.line = segment.line;
        }
    });
    for (const Obstacle& other : obstacles_) {
        if (from.z < other.position.z + other.height - resting &&
            from.z + hull_.height > other.position.z + resting) {
            touch_circle(from.xy(), move, other.position.xy(), reach + other.radius, contact);
        }
    }
    return contact;
}

} // namespace doom
