#include "game/heights.hpp"

#include <functional>

namespace doom {
namespace {

using Goal = Travel::Goal;

/// What Doom takes a missing texture's height to be.
constexpr double blank_texture_height = 64;

double shortest_lower_texture(const Map& map, const Sector& sector) {
    double shortest = infinity;
    for (const int index : sector.lines) {
        for (const Side& side : map.lines[index].sides) {
            const int height = side.lower < std::ssize(map.wall_heights) && !side.lower_was_blank
                                   ? map.wall_heights[side.lower]
                                   : 0;
            if (map.lines[index].two_sided() && height > 0) {
                shortest = std::min<double>(shortest, height);
            }
        }
    }
    return shortest < infinity ? shortest : blank_texture_height;
}

/// The heights among which a goal is the lowest or the highest.
std::vector<Height> candidates(const Map& map, int index, Plane plane, Goal goal) {
    const Sector& sector = map.sectors[index];
    const bool ceilings = goal == Goal::lowest_ceiling || goal == Goal::highest_ceiling;
    std::vector<Height> heights;
    for (const int next : map.neighbors(index)) {
        if (goal != Goal::next_floor || map.sectors[next].floor > sector.floor) {
            heights.push_back(
                height_of(map.sectors[next], ceilings ? Plane::ceiling : Plane::floor));
        }
    }
    if (heights.empty() || goal == Goal::lowest_floor) {
        heights.push_back(height_of(sector, ceilings ? Plane::ceiling : Plane::floor));
    } else if (goal == Goal::lowest_ceiling && plane == Plane::floor) {
        heights.push_back(height_of(sector, Plane::ceiling));
    }
    return heights;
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
    } else if (goal == Goal::shortest_texture) {
        height = {own.floor + shortest_lower_texture(map, own)};
    } else {
        const std::vector<Height> heights = candidates(map, sector, plane, goal);
        const bool highest = goal == Goal::highest_floor || goal == Goal::highest_ceiling;
        const auto extreme = [&](auto measure) {
            const auto [low, high] = std::ranges::minmax(heights, {}, measure);
            return std::invoke(measure, highest ? high : low);
        };
        height.z = extreme(&Height::z);
        height.raised = height.z - extreme(&Height::drawn);
    }
    return plane == Plane::floor ? Height{height.drawn()} : height;
}

Height find_goal(const Map& map, int sector, const Travel& travel) {
    Height goal = find_height(map, sector, travel.plane, travel.goal);
    // A floor that is level with its highest neighbour does not rise to stand proud of it.
    if (travel.goal != Goal::highest_floor || goal.z != map.sectors[sector].floor) {
        goal.z += travel.offset;
    }
    return goal;
}

} // namespace doom
