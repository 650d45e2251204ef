#include "plugin/map_check.hpp"

#include "systems/motion.hpp"
#include "systems/specials/teleports.hpp"

#include <set>

namespace doom {
namespace {

/// Floods the sectors from the start, taking each key and setting off each special on the way.
class ExitSearch {
public:
    explicit ExitSearch(const World& world) : world_(world), map_(world.map) {}

    bool finds_exit() {
        reached_.insert(map_.sector_near(map_.start.position));
        for (int index = 0; index < std::ssize(map_.events); ++index) {
            if (map_.events[index].at || map_.events[index].killed != no_group) {
                set_off(index);
            }
        }
        for (auto before = decltype(progress()){}; before != progress() && !has_exit_;) {
            before = progress();
            flood();
            take_keys();
        }
        return has_exit_;
    }

private:
    [[nodiscard]] std::tuple<std::size_t, std::size_t, KeyRing> progress() const {
        return {reached_.size(), opened_.size(), keys_};
    }

    void flood() {
        for (std::vector<int> open{reached_.begin(), reached_.end()}; !open.empty();) {
            const int here = open.back();
            open.pop_back();
            for (const int plate : map_.sectors[here].plates) {
                if (plate != no_plate) {
                    trigger(map_.plates[plate].special, map_.plates[plate].tag, no_sector);
                }
            }
            for (const int index : map_.sectors[here].lines) {
                const Line& line = map_.lines[index];
                const int next = line.across_from(here);
                trigger(line.special, line.tag, line.sides[1].sector);
                const bool is_open = map_.is_room(next) || opened_.contains(next) ||
                                     (next != no_sector && map_.sectors[next].weak);
                if (is_open && !line.has(Line::impassable) && reached_.insert(next).second) {
                    open.push_back(next);
                }
            }
        }
    }

    void take_keys() {
        for (const Thing& thing : map_.things) {
            if (const ThingInfo* info = world_.rules.things.numbered(thing.type);
                info != nullptr && reached_.contains(map_.sector_near(thing.position))) {
                info->add_keys_to(keys_);
            }
        }
    }

    void set_off(int index) {
        for (; index >= 0 && index < std::ssize(map_.events) && events_.insert(index).second;
             index = map_.events[index].starts) {
            trigger(map_.events[index].special, map_.events[index].tag, no_sector);
        }
    }

    void trigger(int number, int tag, int behind) {
        const LineSpecial* special = world_.rules.specials.line(number);
        if (special == nullptr || (special->lock && !unlocks(keys_, *special->lock))) {
            return;
        }
        const LineAction& action = *special->action;
        has_exit_ = has_exit_ || action.is_exit();
        if (action.verb == LineAction::Verb::event) {
            set_off(tag - 1);
        } else if (const Thing* spot = teleport_spot(world_, tag);
                   action.verb == LineAction::Verb::teleport && spot != nullptr) {
            reached_.insert(map_.sector_near(spot->position));
        } else if (special->trigger == LineSpecial::Trigger::manual && behind != no_sector) {
            opened_.insert(behind);
        } else if (action.moves_planes()) {
            opened_.insert(map_.sectors_tagged(tag).begin(), map_.sectors_tagged(tag).end());
        }
    }

    const World& world_;
    const Map& map_;
    std::set<int> reached_;
    std::set<int> opened_; ///< the sectors that something can move
    std::set<int> events_;
    KeyRing keys_{};
    bool has_exit_ = false;
};

std::string place_of(Vec2 point) {
    return fmt::format("x {:.0f}, y {:.0f}", point.x, point.y);
}

void check_heights(const World& world, Flaws& flaws) {
    const Map& map = world.map;
    std::set<int> lifts;
    for (const Line& line : map.lines) {
        const LineSpecial* special = world.rules.specials.line(line.special);
        if (special == nullptr || special->action->move.plane != Plane::floor ||
            !special->action->move.back_to) {
            continue;
        }
        lifts.insert(map.sectors_tagged(line.tag).begin(), map.sectors_tagged(line.tag).end());
        lifts.insert(special->trigger == LineSpecial::Trigger::manual ? line.sides[1].sector
                                                                      : no_sector);
    }
    for (int index = 0; index < std::ssize(map.sectors); ++index) {
        const Sector& sector = map.sectors[index];
        if (sector.floor > sector.ceiling) {
            flaws.push_back(fmt::format("at {}, a tile's floor is above its ceiling",
                                        place_of(sector.bounds.low)));
        } else if (lifts.contains(index) && sector.floor < sector.ceiling && !map.is_room(index)) {
            flaws.push_back(fmt::format("the lift at {} is too low to ride; raise its ceiling",
                                        place_of(sector.bounds.low)));
        }
    }
}

void check_things(const World& world, Flaws& flaws) {
    const Map& map = world.map;
    for (const Thing& thing : map.things) {
        const ThingInfo* info = world.rules.things.numbered(thing.type);
        const int sector = map.sector_near(thing.position);
        if (info != nullptr && info->role == Role::monster && !thing.on_ceiling &&
            !Space{map, hull_of(world, *info)}.has_room(
                {thing.position, map.sectors[sector].floor})) {
            flaws.push_back(
                fmt::format("the {} at {} has no room", info->name, place_of(thing.position)));
        }
    }
    if (const auto starts = std::ranges::count(map.things, Thing::player_start, &Thing::type);
        starts > 1) {
        flaws.push_back(fmt::format("it has {} starts, and the one at {} is used", starts,
                                    place_of(map.start.position)));
    }
}

} // namespace

Flaws check_playable(const World& world) {
    Flaws flaws;
    check_heights(world, flaws);
    check_things(world, flaws);
    if (!ExitSearch{world}.finds_exit()) {
        flaws.emplace_back("no exit can be reached: there is none, or a wall, a shut door or a "
                           "missing key is in the way");
    }
    return flaws;
}

} // namespace doom
