#include "physics/space.hpp"

namespace doom {
namespace {

/// Bodies stop this far short, so that rounding never leaves one inside a wall.
constexpr double skin = 1.0 / 32;

/// A move this close to parallel is a slide along the surface, not a push into it.
constexpr double grazing = 1e-7;

constexpr double resting = 1e-6;

/// Shortens `contact` to where a moving point comes within `reach` of `center`.
bool touch_circle(Vec2 from, Vec2 move, Vec2 center, double reach, Contact& contact) {
    const Vec2 away = from - center;
    const double closing = -dot(away, move);
    const double speed_squared = dot(move, move);
    const double discriminant =
        closing * closing - speed_squared * (dot(away, away) - reach * reach);
    if (closing <= grazing * reach || discriminant <= 0) {
        return false;
    }
    const double fraction = std::max((closing - std::sqrt(discriminant)) / speed_squared, 0.0);
    if (fraction >= contact.fraction) {
        return false;
    }
    contact = {fraction, unit(away + move * fraction)};
    return true;
}

/// The same, for a line's face or either of its ends.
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

bool Space::within_reach(const Opening& opening, double z) const {
    return opening.bottom - z <= hull_.step && z + hull_.height - opening.top <= hull_.step;
}

bool Space::blocks(const Line& line, double z, const Gap& gap) const {
    const Opening opening = map_.opening(line);
    return line.has(Line::impassable) || (hull_.monster && line.has(Line::blocks_monsters)) ||
           !within_reach(opening, z) ||
           std::min(opening.top, gap.ceiling) - std::max(opening.bottom, gap.floor) < hull_.height;
}

Gap Space::gap_at(Vec3 position, int known_sector) const {
    const int found = map_.sector_at(position.xy());
    return gap_in(position, found != no_sector ? found : known_sector);
}

Gap Space::gap_in(Vec3 position, int sector) const {
    const Vec2 center = position.xy();
    Gap gap{map_.sectors[sector].floor, map_.sectors[sector].ceiling, map_.sectors[sector].floor,
            sector};

    map_.grid.near(Box::around(center, hull_.radius), [&](const LineGrid::Segment& segment) {
        const Vec2 away = center - nearest_on(segment.a, segment.b, center);
        if (dot(away, away) >= hull_.radius * hull_.radius) {
            return;
        }
        const Line& line = map_.lines[segment.line];
        // A line out of reach is a wall that the mapper put this body into, not a ledge to be on.
        if (const Opening opening = map_.opening(line); within_reach(opening, position.z)) {
            gap.floor = std::max(gap.floor, opening.bottom);
            gap.ceiling = std::min(gap.ceiling, opening.top);
            gap.lowest_floor = std::min({gap.lowest_floor, map_.sectors[line.sides[0].sector].floor,
                                         map_.sectors[line.sides[1].sector].floor});
        }
    });
    for (const Obstacle& other : obstacles_) {
        if (length(center - other.position.xy()) >= hull_.radius + other.radius) {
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

bool Space::has_room(Vec3 position) const {
    const Vec2 center = position.xy();
    const int sector = map_.sector_at(center);
    if (sector == no_sector) {
        return false;
    }
    const Gap gap = gap_at(position, sector);
    bool clear = gap.ceiling - gap.floor >= hull_.height &&
                 within_reach({gap.floor, gap.ceiling}, position.z);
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
    map_.grid.near(path.grown(reach), [&](const LineGrid::Segment& segment) {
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
