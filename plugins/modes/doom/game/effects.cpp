#include "game/effects.hpp"

#include "game/lights.hpp"
#include "game/movers.hpp"

#include <utility>

namespace doom {
namespace {

using Change = Travel::Change;
using Verb = Effect::Verb;

Flooring flooring_of(const Sector& sector) {
    return {sector.floor_flat, sector.special};
}

void change_floor(Map& map, Mover& mover, int front) {
    const Change change = mover.effect->travel.change;
    Sector& sector = map.sectors[mover.sector];
    if (change == Change::level) {
        for (const int next : map.neighbors(mover.sector)) {
            if (!mover.new_floor && map.sectors[next].floor == mover.goal.z) {
                mover.new_floor = flooring_of(map.sectors[next]);
            }
        }
    } else if (change != Change::none && front != no_sector) {
        sector.floor_flat = map.sectors[front].floor_flat;
        if (change != Change::flat) {
            sector.special = change == Change::front ? map.sectors[front].special : 0;
        }
    }
}

/// Stops a travel that would go on for ever, or lets it go on again.
bool set_stopped(World& world, int sector, Plane plane, bool stopped) {
    Mover* mover = mover_in(world, sector);
    if (mover == nullptr || !mover->effect->travel.for_ever ||
        mover->effect->travel.plane != plane) {
        return false;
    }
    return std::exchange(mover->stopped, stopped) != stopped;
}

bool travel(World& world, const Effect& effect, int sector, int front) {
    if (effect.travel.for_ever && set_stopped(world, sector, effect.travel.plane, false)) {
        return true;
    }
    Mover* mover = start_mover(world, sector, effect);
    if (mover != nullptr) {
        change_floor(world.map, *mover, front);
    }
    return mover != nullptr;
}

/// Each step is behind a line that faces the last one, and has the same flat.
bool build_stairs(World& world, const Effect& effect, int first) {
    const Map& map = world.map;
    Height height{map.sectors[first].floor + effect.travel.offset};
    if (start_mover(world, first, effect, height) == nullptr) {
        return false;
    }
    const auto start_next = [&](int step) {
        for (const int index : map.sectors[step].lines) {
            const Line& line = map.lines[index];
            const int next = line.sides[1].sector;
            if (!line.two_sided() || line.sides[0].sector != step ||
                map.sectors[next].floor_flat != map.sectors[first].floor_flat) {
                continue;
            }
            height.z += effect.travel.offset; // for a step that is passed over too, as in Doom
            if (start_mover(world, next, effect, height) != nullptr) {
                return next;
            }
        }
        return no_sector;
    };
    for (int step = first; step != no_sector;) {
        step = start_next(step);
    }
    return true;
}

/// A pillar sinks and the moat around it rises, until both are level with what lies outside.
bool level_donut(World& world, const Effect& effect, int pillar) {
    const Map& map = world.map;
    const std::vector<int>& lines = map.sectors[pillar].lines;
    const int moat = lines.empty() ? no_sector : map.lines[lines.front()].across_from(pillar);
    if (moat == no_sector || mover_in(world, pillar) != nullptr) {
        return false;
    }
    for (const int index : map.sectors[moat].lines) {
        const int outside = map.lines[index].across_from(moat);
        if (outside != no_sector && outside != pillar && outside != moat) {
            const Height level{map.sectors[outside].floor};
            if (Mover* rising = start_mover(world, moat, effect, level)) {
                rising->new_floor = {map.sectors[outside].floor_flat, 0};
            }
            return start_mover(world, pillar, effect, level) != nullptr;
        }
    }
    return false;
}

} // namespace

bool affect_sector(World& world, const Effect& effect, int sector, int front) {
    int& light = world.map.sectors[sector].light;
    switch (effect.verb) {
    case Verb::travel:
        return travel(world, effect, sector, front);
    case Verb::stairs:
        return build_stairs(world, effect, sector);
    case Verb::donut:
        return level_donut(world, effect, sector);
    case Verb::stop:
        return set_stopped(world, sector, effect.travel.plane, true);
    case Verb::light:
        light = effect.light;
        return true;
    case Verb::brighten:
        light = brightest_around(world.map, sector);
        return true;
    case Verb::darken:
        light = darkest_around(world.map, sector);
        return true;
    case Verb::strobe:
        return start_strobe(world, sector);
    default:
        return false;
    }
}

bool affect_tagged(World& world, const Effect& effect, int tag, int front) {
    if (effect.is_exit()) {
        world.exit = effect.verb == Verb::secret_exit ? Exit::secret : Exit::normal;
        return true;
    }
    bool any = false;
    for (int sector = 0; tag != 0 && sector < std::ssize(world.map.sectors); ++sector) {
        if (world.map.sectors[sector].tag == tag && affect_sector(world, effect, sector, front)) {
            any = true;
        }
    }
    return any;
}

} // namespace doom
