#include "systems/specials/line_actions.hpp"

#include "systems/gravity.hpp"
#include "systems/specials/lights.hpp"
#include "systems/specials/map_events.hpp"
#include "systems/specials/movers.hpp"

#include <utility>

namespace doom {
namespace {

using Change = PlaneMove::Change;
using Verb = LineAction::Verb;

/// Whether a move's destination is a floor height or a ceiling height.
Plane plane_of_goal(const PlaneMove& move) {
    using enum PlaneMove::Goal;
    constexpr std::array ceilings{own_ceiling, lowest_ceiling, highest_ceiling, next_ceiling,
                                  next_lower_ceiling};
    if (move.goal == shortest_texture) {
        return move.plane;
    }
    return std::ranges::count(ceilings, move.goal) > 0 ? Plane::ceiling : Plane::floor;
}

/// The first neighbour whose floor, or ceiling, is at that height, ignoring added headroom. It is
/// the model sector for a numeric texture change.
int level_with(const Map& map, int sector, Plane plane, Height height) {
    for (const int index : map.sectors[sector].lines) {
        const int next = map.lines[index].across_from(sector);
        if (next != no_sector && height_of(map.sectors[next], plane).drawn() == height.drawn()) {
            return next;
        }
    }
    return no_sector;
}

/// The flat and sector type that a move to `goal` gives the sector, if it changes them.
std::optional<FlatChange> flat_change_for(const Map& map, int sector, const PlaneMove& move,
                                          Height goal, int front) {
    if (move.change == Change::none) {
        return std::nullopt;
    }
    const int index = move.model == PlaneMove::Model::front
                          ? front
                          : level_with(map, sector, plane_of_goal(move), goal);
    if (index == no_sector) {
        return std::nullopt;
    }
    const Sector& model = map.sectors[index];
    const int special = move.change == Change::flat ? map.sectors[sector].special : model.special;
    return FlatChange{move.plane == Plane::floor ? model.floor_flat : model.ceiling_flat,
                      move.change == Change::safe_flat ? 0 : special};
}

bool change_in_place(Map& map, const PlaneMove& move, int sector, int front) {
    const Height height = height_of(map.sectors[sector], move.plane);
    if (const auto change = flat_change_for(map, sector, move, height, front)) {
        change_flat(map, sector, move.plane, *change);
    }
    return true;
}

/// Stops a lift or a crusher, or restarts it. Returns whether that changed anything.
bool set_stopped(World& world, int sector, Plane plane, bool stopped) {
    Mover* mover = mover_in(world, sector, plane);
    if (mover == nullptr || !(mover->action->move.for_ever || mover->action->move.stoppable)) {
        return false;
    }
    return std::exchange(mover->stopped, stopped) != stopped;
}

bool start_move(World& world, const LineAction& action, int sector, int front) {
    const PlaneMove& move = action.move;
    if (mover_in(world, sector, move.plane) != nullptr) {
        return move.for_ever && set_stopped(world, sector, move.plane, false);
    }
    Mover& mover = *start_mover(world, sector, action, find_goal(world.map, sector, move, front));
    const auto change = flat_change_for(world.map, sector, move, mover.goal, front);
    if (move.changes_on_arrival) {
        mover.flat_change = change;
    } else if (change) {
        change_flat(world.map, sector, move.plane, *change);
    }
    return true;
}

/// Boom's elevator: the floor and the ceiling move together.
bool start_elevator(World& world, const LineAction& action, int sector, int front) {
    if (mover_in(world, sector, Plane::floor) != nullptr ||
        mover_in(world, sector, Plane::ceiling) != nullptr) {
        return false;
    }
    const Sector& cabin = world.map.sectors[sector];
    const Height floor = find_goal(world.map, sector, action.move, front);
    const Height ceiling{cabin.ceiling + floor.z - cabin.floor, cabin.raised};
    start_mover(world, sector, action, floor, Plane::floor);
    start_mover(world, sector, action, ceiling, Plane::ceiling);
    return true;
}

/// Each next step is the back sector of a line whose front is the current step, and must have the
/// same floor flat.
bool build_stairs(World& world, const LineAction& action, int first) {
    const Map& map = world.map;
    const auto is_moving = [&](int step) { return mover_in(world, step, Plane::floor) != nullptr; };
    double height = map.sectors[first].floor + action.move.offset;
    std::map<int, double> steps{{first, height}};
    bool is_whole = true;
    const auto step_after = [&](int step) {
        for (const int index : map.sectors[step].lines) {
            const Line& line = map.lines[index];
            const int next = line.sides[1].sector;
            if (!line.two_sided() || line.sides[0].sector != step ||
                (map.sectors[next].floor_flat != map.sectors[first].floor_flat &&
                 !action.stairs.over_any_flat)) {
                continue;
            }
            is_whole = is_whole && !is_moving(next);
            const bool is_free = !is_moving(next) && !steps.contains(next);
            // Doom adds a step's height even for a sector that it skips.
            height += is_free || !action.stairs.only_whole ? action.move.offset : 0;
            if (is_free) {
                steps[next] = height;
                return next;
            }
        }
        return no_sector;
    };
    if (is_moving(first)) {
        return false;
    }
    for (int step = first; step != no_sector;) {
        step = step_after(step);
    }
    if (action.stairs.only_whole && !is_whole) {
        return false;
    }
    for (const auto& [step, z] : steps) {
        start_mover(world, step, action, {z});
    }
    return true;
}

/// The donut: a pillar lowers and the pool around it rises, both to the floor outside the pool.
bool level_donut(World& world, const LineAction& action, int pillar) {
    const Map& map = world.map;
    const std::vector<int>& lines = map.sectors[pillar].lines;
    const int moat = lines.empty() ? no_sector : map.lines[lines.front()].across_from(pillar);
    if (moat == no_sector || mover_in(world, pillar, Plane::floor) != nullptr) {
        return false;
    }
    for (const int index : map.sectors[moat].lines) {
        const int outside = map.lines[index].across_from(moat);
        if (outside != no_sector && outside != pillar && outside != moat) {
            const Height level{map.sectors[outside].floor};
            if (Mover* rising = start_mover(world, moat, action, level)) {
                rising->flat_change = {map.sectors[outside].floor_flat, 0};
            }
            return start_mover(world, pillar, action, level) != nullptr;
        }
    }
    return false;
}

} // namespace

bool act_on_sector(World& world, const LineAction& action, int sector, int front) {
    int& light = world.map.sectors[sector].light;
    switch (action.verb) {
    case Verb::move:
        return start_move(world, action, sector, front);
    case Verb::elevator:
        return start_elevator(world, action, sector, front);
    case Verb::change:
        return change_in_place(world.map, action.move, sector, front);
    case Verb::stairs:
        return build_stairs(world, action, sector);
    case Verb::donut:
        return level_donut(world, action, sector);
    case Verb::stop:
        return set_stopped(world, sector, action.move.plane, true);
    case Verb::light:
        light = action.light;
        return true;
    case Verb::brighten:
        light = brightest_around(world.map, sector);
        return true;
    case Verb::darken:
        light = darkest_around(world.map, sector);
        return true;
    case Verb::zone:
        change_zone(world, action, sector);
        return true;
    case Verb::strobe:
        return start_strobe(world, sector);
    default:
        return false;
    }
}

bool act_on_tagged(World& world, const LineAction& action, int tag, int front) {
    if (action.is_exit()) {
        world.exit = action.verb == Verb::secret_exit ? Exit::secret : Exit::normal;
        world.exit_disarms = action.disarms;
        return true;
    }
    if (action.verb == Verb::event) {
        set_off_event(world, tag - 1);
        return true;
    }
    if (action.verb == Verb::zone && tag == 0) {
        change_zone(world, action, no_sector);
        return true;
    }
    const auto affect_each = [&](const LineAction* part) {
        bool any = false;
        for (const int sector :
             part != nullptr ? world.map.sectors_tagged(tag) : std::span<const int>{}) {
            any = act_on_sector(world, *part, sector, front) || any;
        }
        return any;
    };
    const bool started = affect_each(&action) || affect_each(action.otherwise);
    return affect_each(action.also) || started;
}

} // namespace doom
