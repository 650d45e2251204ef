#include "world/heights.hpp"

#include <functional>

namespace doom {
namespace {

using Goal = PlaneMove::Goal;

/// Doom counts a missing texture as this tall when it seeks the shortest. Boom ignores it.
constexpr double blank_texture_height = 64;

/// The height of the shortest lower texture around a floor, or upper texture around a ceiling.
double shortest_texture(const Map& map, const Sector& sector, Plane plane) {
    double shortest = infinity;
    for (const int index : sector.lines) {
        for (const Side& side : map.lines[index].sides) {
            const TextureId id = plane == Plane::floor ? side.lower : side.upper;
            const bool blank = plane == Plane::floor ? side.lower_was_blank : side.upper_was_blank;
            const double blank_height =
                map.compatibility == Compatibility::doom ? blank_texture_height : 0;
            const double height =
                id < std::ssize(map.wall_heights) && !blank ? map.wall_heights[id] : blank_height;
            if (map.lines[index].two_sided() && height > 0) {
                shortest = std::min(shortest, height);
            }
        }
    }
    return shortest < infinity ? shortest : blank_texture_height;
}

/// How to pick a destination from the heights of the neighbouring sectors.
struct Search {
    Plane among;
    bool highest;
    int beyond = 0; ///< 1: only heights above the sector's own; -1: only those below; 0: any
};

Search search_for(Goal goal) {
    switch (goal) {
    case Goal::lowest_floor:
        return {Plane::floor, false};
    case Goal::highest_floor:
        return {Plane::floor, true};
    case Goal::next_floor:
        return {Plane::floor, false, 1};
    case Goal::next_lower_floor:
        return {Plane::floor, true, -1};
    case Goal::lowest_ceiling:
        return {Plane::ceiling, false};
    case Goal::next_ceiling:
        return {Plane::ceiling, false, 1};
    case Goal::next_lower_ceiling:
        return {Plane::ceiling, true, -1};
    default:
        return {Plane::ceiling, true};
    }
}

Height among_neighbors(const Map& map, int sector, Plane plane, Goal goal) {
    const Search search = search_for(goal);
    const Height own = height_of(map.sectors[sector], search.among);
    std::vector<Height> heights;
    for (const int next : map.neighbors(sector)) {
        const Height height = height_of(map.sectors[next], search.among);
        if (search.beyond == 0 || (height.drawn() - own.drawn()) * search.beyond > 0) {
            heights.push_back(height);
        }
    }
    if (heights.empty() || goal == Goal::lowest_floor ||
        (goal == Goal::lowest_ceiling && plane == Plane::floor)) {
        heights.push_back(own);
    }
    const auto extreme = [&](auto measure) {
        const auto [low, high] = std::ranges::minmax(heights, {}, measure);
        return std::invoke(measure, search.highest ? high : low);
    };
    return {extreme(&Height::z), extreme(&Height::z) - extreme(&Height::drawn)};
}

} // namespace

Height height_of(const Sector& sector, Plane plane) {
    return plane == Plane::floor ? Height{sector.floor} : Height{sector.ceiling, sector.raised};
}

Height find_height(const Map& map, int sector, Plane plane, Goal goal) {
    const Sector& own = map.sectors[sector];
    Height height;
    if (goal == Goal::own_floor || goal == Goal::own_ceiling) {
        height = height_of(own, goal == Goal::own_floor ? Plane::floor : Plane::ceiling);
    } else if (goal == Goal::shortest_texture || goal == Goal::front_floor) {
        height = height_of(own, plane);
    } else {
        height = among_neighbors(map, sector, plane, goal);
    }
    return plane == Plane::floor ? Height{height.drawn()} : height;
}

Height find_goal(const Map& map, int sector, const PlaneMove& move, int front) {
    if (move.goal == Goal::front_floor && front != no_sector) {
        return {map.sectors[front].floor};
    }
    Height goal = find_height(map, sector, move.plane, move.goal);
    if (move.goal == Goal::shortest_texture) {
        goal.z += shortest_texture(map, map.sectors[sector], move.plane) * (move.upward ? 1 : -1);
    }
    // A floor that is already level with its highest neighbour gets no offset, which would lift it.
    if (move.goal != Goal::highest_floor || goal.z != map.sectors[sector].floor) {
        goal.z += move.offset;
    }
    return goal;
}

} // namespace doom
