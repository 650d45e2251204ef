#include "systems/combat/wall_guard.hpp"

#include "map/areas.hpp"
#include "systems/combat/weak_walls.hpp"

#include <set>

namespace doom {
namespace {

constexpr double pickup_reach = 40;

const LineSpecial* special_of(const World& world, const Line& line) {
    const LineSpecial* special = world.rules.specials.line(line.special);
    return special != nullptr && special->trigger != LineSpecial::Trigger::always ? special
                                                                                  : nullptr;
}

struct Machinery {
    std::vector<bool> moves;     ///< by sector
    std::vector<bool> free_door; ///< by sector: a keyless manual door that opens from every side
};

/// Any tagged sector is assumed to move, since boss deaths move sectors that no line refers to.
Machinery find_machinery(const World& world) {
    const Map& map = world.map;
    Machinery found{std::vector<bool>(map.sectors.size()), std::vector<bool>(map.sectors.size())};
    for (int index = 0; index < std::ssize(map.sectors); ++index) {
        const Sector& sector = map.sectors[index];
        int doorways = 0;
        int free_ways = 0;
        bool pushed = false;
        for (const int each : sector.lines) {
            const Line& line = map.lines[each];
            const LineSpecial* action = special_of(world, line);
            const bool opens = action != nullptr &&
                               action->trigger == LineSpecial::Trigger::manual &&
                               line.sides[1].sector == index;
            pushed = pushed || opens;
            doorways += line.two_sided() ? 1 : 0;
            free_ways += opens && action->is_manual_door() && !action->lock ? 1 : 0;
        }
        const SectorSpecial* type = world.rules.specials.sector(sector.special);
        found.free_door[index] = pushed && free_ways == doorways;
        found.moves[index] =
            sector.tag != 0 || pushed || (type != nullptr && type->starts != nullptr);
    }
    return found;
}

std::vector<bool> find_blocking(const Map& map, const std::vector<bool>& free_door) {
    const auto is_open = [&](int sector) { return free_door[sector] || map.is_room(sector); };
    std::vector<bool> blocking;
    blocking.reserve(map.lines.size());
    for (const Line& line : map.lines) {
        const int front = line.sides[0].sector;
        const int back = line.sides[1].sector;
        const bool doorway = line.two_sided() && (free_door[front] || free_door[back]) &&
                             is_open(front) && is_open(back);
        blocking.push_back(line.has(Line::impassable) || line.has(Line::blocks_players) ||
                           (!doorway && map.opening(line).height() < passable_height));
    }
    return blocking;
}

class Guard {
public:
    explicit Guard(const World& world)
        : map_(world.map),
          machinery_(find_machinery(world)),
          areas_(map_, find_blocking(map_, machinery_.free_door),
                 world.rules.things.player().radius),
          matters_(areas_.count()) {
        for (const Line& line : map_.lines) {
            if (special_of(world, line) != nullptr || borders(line, machinery_.moves)) {
                mark(areas_.beside(line));
            }
        }
        for (const Thing& thing : map_.things) {
            const ThingInfo* info = world.rules.things.numbered(thing.type);
            if (thing.type == Thing::player_start || thing.type == Thing::teleport_spot ||
                (info != nullptr && info->gives.key)) {
                mark(areas_.around(thing.position, pickup_reach));
            }
        }
    }

    bool admits(const WeakWall& wall) {
        if (wall.type == WeakWall::Type::door) {
            return true; // A secret door breaks only when a player could open it anyway.
        }
        const std::vector<int>& lines =
            wall.sector != no_sector ? map_.sectors[wall.sector].lines : wall.faces;
        std::set<int> joined;
        for (const int index : lines) {
            const Line& line = map_.lines[index];
            if (std::ranges::any_of(
                    line.sides, [&](const Side& side) { return is_shut_machine(side.sector); })) {
                return false;
            }
            if (line.two_sided()) {
                const std::vector<int> near = areas_.beside(line);
                joined.insert(near.begin(), near.end());
            }
        }
        const auto that_matter =
            std::ranges::count_if(joined, [&](int area) { return matters_[area]; });
        if (that_matter > 1) {
            return false;
        }
        for (const int area : joined) {
            areas_.join(area, *joined.begin());
            matters_[areas_.root_of(area)] = that_matter > 0;
        }
        return true;
    }

private:
    static bool borders(const Line& line, const std::vector<bool>& sectors) {
        return line.two_sided() && (sectors[line.sides[0].sector] || sectors[line.sides[1].sector]);
    }

    [[nodiscard]] bool is_shut_machine(int sector) const {
        return sector != no_sector && machinery_.moves[sector] && !map_.is_room(sector);
    }

    void mark(const std::vector<int>& areas) {
        for (const int area : areas) {
            matters_[area] = true;
        }
    }

    const Map& map_;
    Machinery machinery_;
    Areas areas_;
    std::vector<bool> matters_;
};

} // namespace

void keep_harmless_walls(const World& world, std::vector<WeakWall>& walls) {
    if (!walls.empty()) {
        Guard guard{world};
        std::erase_if(walls, [&](const WeakWall& wall) { return !guard.admits(wall); });
    }
}

} // namespace doom
