#include "map/explore_only.hpp"

#include <set>

namespace doom {
namespace {

/// Hexen's and ZDoom's door specials. The first argument is a sector tag, or 0 for the back sector.
constexpr std::array door_specials{11, 12, 13, 14, 105, 202};

constexpr double lintel = 4;

std::vector<int> find_doors(const Map& map) {
    std::set<int> tags;
    std::set<int> doors;
    for (const Line& line : map.lines) {
        if (std::ranges::count(door_specials, line.special) == 0) {
            continue;
        }
        if (line.tag != 0) {
            tags.insert(line.tag);
        } else if (line.two_sided()) {
            doors.insert(line.sides[1].sector);
        }
    }
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        if (tags.contains(map.sectors[sector].tag)) {
            doors.insert(sector);
        }
    }
    return {doors.begin(), doors.end()};
}

} // namespace

void open_for_exploring(Map& map, std::string_view dialect) {
    for (const int door : find_doors(map)) {
        double lowest = infinity;
        for (const int next : map.neighbors(door)) {
            const Sector& room = map.sectors[next];
            lowest = room.ceiling > room.floor ? std::min(lowest, room.ceiling) : lowest;
        }
        double& ceiling = map.sectors[door].ceiling;
        ceiling = lowest < infinity ? std::max(ceiling, lowest - lintel) : ceiling;
    }
    for (Line& line : map.lines) {
        line.special = line.tag = 0;
    }
    for (Sector& sector : map.sectors) {
        sector.special = sector.tag = 0;
    }
    map.only_to_explore = true;
    map.flaws.push_back(fmt::format(
        "it is {}, so it opens only for exploring: its specials and scripts do not run", dialect));
}

} // namespace doom
