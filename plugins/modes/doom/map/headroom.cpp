#include "map/headroom.hpp"

#include <numeric>

namespace doom {
namespace {

struct Group {
    std::vector<int> sectors;
    double ceiling;
};

/// For each sector, whether its ceiling may rise. Doors, slits and pillars do not, nor does the
/// lower ceiling where two rooms meet in a gap too low to pass.
std::vector<bool> find_rooms(const Map& map) {
    std::vector<bool> rises(map.sectors.size());
    for (int sector = 0; sector < std::ssize(rises); ++sector) {
        rises[sector] = map.is_room(sector);
    }
    for (const Line& line : map.lines) {
        const int front = line.sides[0].sector;
        const int back = line.sides[1].sector;
        if (map.is_room(front) && map.is_room(back) &&
            map.opening(line).height() < passable_height) {
            rises[map.sectors[front].ceiling < map.sectors[back].ceiling ? front : back] = false;
        }
    }
    return rises;
}

/// The neighbours of each sector. A self-referencing sector counts as a neighbour of the sector
/// around it, although they share no linedef.
using Adjacency = std::vector<std::vector<int>>;

Adjacency find_adjacency(const Map& map) {
    Adjacency adjoining(map.sectors.size());
    const auto join = [&](int one, int other) {
        if (one != other) {
            adjoining[one].push_back(other);
            adjoining[other].push_back(one);
        }
    };
    for (const Line& line : map.lines) {
        if (line.two_sided()) {
            join(line.sides[0].sector, line.sides[0].faces);
            join(line.sides[0].sector, line.sides[1].faces);
        }
    }
    for (std::vector<int>& sectors : adjoining) {
        std::ranges::sort(sectors);
    }
    return adjoining;
}

std::vector<Group> group_by_ceiling(const Map& map, const Adjacency& adjoining,
                                    std::vector<bool> ungrouped) {
    std::vector<Group> groups;
    for (int first = 0; first < std::ssize(map.sectors); ++first) {
        if (!ungrouped[first]) {
            continue;
        }
        Group group{{first}, map.sectors[first].ceiling};
        ungrouped[first] = false;
        for (std::size_t i = 0; i < group.sectors.size(); ++i) {
            for (const int next : adjoining[group.sectors[i]]) {
                if (ungrouped[next] && map.sectors[next].ceiling == group.ceiling) {
                    ungrouped[next] = false;
                    group.sectors.push_back(next);
                }
            }
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

/// Each sector's area, by the shoelace formula. A linedef's front sector lies on its right.
std::vector<double> find_areas(const Map& map) {
    std::vector<double> areas(map.sectors.size());
    for (const Line& line : map.lines) {
        areas[line.sides[0].faces] += cross(line.b, line.a) / 2;
        if (line.two_sided()) {
            areas[line.sides[1].faces] += cross(line.a, line.b) / 2;
        }
    }
    return areas;
}

} // namespace

void add_headroom(Map& map, double scale) {
    const std::vector<bool> rises = find_rooms(map);
    const std::vector<double> areas = find_areas(map);
    const Adjacency adjoining = find_adjacency(map);
    std::vector<Group> groups = group_by_ceiling(map, adjoining, rises);
    std::ranges::sort(groups, {}, [](const Group& group) {
        return std::pair{group.ceiling, group.sectors.front()};
    });

    for (const Group& group : groups) {
        const int largest =
            std::ranges::max(group.sectors, {}, [&](int i) { return std::abs(areas[i]); });
        double ceiling =
            group.ceiling + snapped((scale - 1) * (group.ceiling - map.sectors[largest].floor));

        // A ceiling that was higher than its neighbour's must not end up lower.
        for (const int sector : group.sectors) {
            for (const int next : adjoining[sector]) {
                if (rises[next] && map.sectors[next].drawn_ceiling() < group.ceiling) {
                    ceiling = std::max(ceiling, map.sectors[next].ceiling);
                }
            }
        }
        for (const int sector : group.sectors) {
            map.sectors[sector].raised = map.sectors[sector].headroom = ceiling - group.ceiling;
            map.sectors[sector].ceiling = ceiling;
        }
    }
}

} // namespace doom
