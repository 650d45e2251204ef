#include "systems/specials/movers.hpp"

#include "systems/combat/damage.hpp"
#include "systems/specials/riders.hpp"

#include <ranges>

namespace doom {
namespace {

using Blocked = PlaneMove::Blocked;
using Leg = Mover::Leg;

constexpr int crush_damage = 10;
constexpr int ticks_between_crushes = 4;
constexpr int ticks_between_rumbles = 8;
constexpr double grinding_share = 1.0 / 8; // of a crusher's speed, once a victim slows it
constexpr double least_step = 1.0 / 256;

void sound(World& world, const Mover& mover, const std::string& name) {
    if (mover.plane != mover.action->move.plane) {
        return; // An elevator has two movers, and only the floor's makes sound.
    }
    const Sector& sector = world.map.sectors[mover.sector];
    if (sector.lines.empty()) {
        return; // A sector with no lines has no position.
    }
    world.sound(name, sector.bounds, mover.sector + 1); // no entity's handle is this small
}

void begin_leg(World& world, Mover& mover, Leg leg) {
    const PlaneMove::Sounds& sounds = mover.action->move.sounds;
    mover.leg = leg;
    mover.wait_ticks = 0;
    mover.grinding = false;
    sound(world, mover, leg == Leg::out ? sounds.start : sounds.back);
}

Leg other(Leg leg) {
    return leg == Leg::out ? Leg::back : Leg::out;
}

/// Ends the current leg. Returns whether the mover has another.
bool arrive(World& world, Mover& mover) {
    const PlaneMove& move = mover.action->move;
    sound(world, mover, move.sounds.stop);
    if (mover.flat_change) {
        change_flat(world.map, mover.sector, mover.plane, *mover.flat_change);
    }
    mover.stopped = move.toggles;
    mover.leg = other(mover.leg);
    mover.wait_ticks = std::max(move.wait_ticks, 1);
    return move.back_to && (mover.leg == Leg::back || move.for_ever);
}

/// The height at the end of this leg, without added headroom. In Boom a plane stops at the sector's
/// other plane if that comes first; in Doom it passes through.
double end_of_leg(const Map& map, const Mover& mover) {
    const Sector& sector = map.sectors[mover.sector];
    const double end = (mover.leg == Leg::out ? mover.goal : mover.home).drawn();
    const double ceiling = sector.drawn_ceiling();
    if (mover.action->verb == LineAction::Verb::elevator ||
        map.compatibility == Compatibility::doom) {
        return end;
    }
    return mover.plane == Plane::floor ? std::min(end, std::max(ceiling, sector.floor))
                                       : std::max(end, std::min(sector.floor, ceiling));
}

/// The sector's added headroom once the mover is at `next`, on its way to `end`. Both are heights
/// without headroom.
///
/// A ceiling's headroom blends toward that of its destination. But a sector that is closing, by
/// either plane, has lost all of it by the time it is too low to walk through. So it seals and
/// crushes when it would in Doom, and looks shut when it is. A floor that reopens the sector
/// restores it.
double headroom_at(const Sector& sector, const Mover& mover, double next, double end) {
    const bool is_floor = mover.plane == Plane::floor;
    const auto gap_at = [&](double height) {
        return is_floor ? sector.drawn_ceiling() - height : height - sector.floor;
    };
    const auto [from, to] = mover.leg == Leg::out ? std::pair{mover.home, mover.goal}
                                                  : std::pair{mover.goal, mover.home};
    const double gap = sector.drawn_ceiling() - sector.floor;
    double last_gap = gap_at(end);
    if (mover.action->verb == LineAction::Verb::elevator || last_gap == gap) {
        return sector.raised;
    }
    double last_headroom = is_floor ? sector.raised : to.raised;
    if (last_gap < passable_height) {
        last_headroom = 0;
        last_gap = gap > passable_height ? passable_height : last_gap;
    } else if (is_floor && gap_at(from.z) < passable_height) {
        last_headroom = std::max(sector.raised, sector.headroom);
    }
    const double progress = std::min((gap_at(next) - gap) / (last_gap - gap), 1.0);
    return snapped(std::lerp(sector.raised, last_headroom, progress));
}

Planes planes_at(const Sector& sector, const Mover& mover, double next, double end) {
    const double headroom = headroom_at(sector, mover, next, end);
    return mover.plane == Plane::floor ? Planes{next, {sector.drawn_ceiling() + headroom, headroom}}
                                       : Planes{sector.floor, {next + headroom, headroom}};
}

/// Runs a mover for one tick. Returns false once it has finished.
bool run_mover(World& world, const BodyIndex& riders, Mover& mover) {
    if (mover.stopped) {
        return true;
    }
    if (mover.wait_ticks > 0) {
        if (--mover.wait_ticks == 0) {
            begin_leg(world, mover, mover.leg);
        }
        return true;
    }
    const PlaneMove& move = mover.action->move;
    const Sector& sector = world.map.sectors[mover.sector];
    const double z = height_of(sector, mover.plane).drawn();
    const double end = end_of_leg(world.map, mover);
    const double most = std::max(
        snapped(mover.speed / ticks_a_second * (mover.grinding ? grinding_share : 1)), least_step);
    const bool crushes = move.blocked == Blocked::crushes || move.blocked == Blocked::grinds;

    const double next = std::clamp(end, z - most, z + most);
    const std::vector<Entity> squeezed =
        move_planes(world, riders, mover.sector, planes_at(sector, mover, next, end), crushes);
    if (world.tick % ticks_between_rumbles == 0) {
        sound(world, mover, move.sounds.moving);
    }
    if (!squeezed.empty() && move.blocked == Blocked::turns_back) {
        begin_leg(world, mover, other(mover.leg));
        return true;
    }
    mover.grinding = mover.grinding || (!squeezed.empty() && move.blocked == Blocked::grinds);
    if (crushes && world.tick % ticks_between_crushes == 0) {
        for (const Entity victim : squeezed) {
            hurt(world, victim, {crush_damage});
        }
    }
    return next != end || (!squeezed.empty() && !crushes) || arrive(world, mover);
}

} // namespace

Mover* mover_in(World& world, int sector, Plane plane) {
    const auto found = world.movers.find({sector, plane});
    return found != world.movers.end() ? &found->second : nullptr;
}

Mover* start_mover(World& world, int sector, const LineAction& action, Height goal,
                   std::optional<Plane> plane) {
    const PlaneMove& move = action.move;
    Mover mover{&action, sector, plane.value_or(move.plane), {}, goal, move.speed};
    if (mover_in(world, sector, mover.plane) != nullptr) {
        return nullptr;
    }
    const Height start = mover.home = height_of(world.map.sectors[sector], mover.plane);
    const double way = move.upward ? 1 : -1;
    if (move.back_to) {
        const Height home = find_height(world.map, sector, mover.plane, *move.back_to);
        mover.home = (home.drawn() - start.drawn()) * way < 0 ? home : start;
    }
    const bool wrong_way =
        (goal.drawn() - start.drawn()) * way < 0 && action.verb == LineAction::Verb::move;
    if (wrong_way && move.back_to && mover.plane == Plane::floor) {
        mover.goal = start; // A lift whose destination is above it stays where it is.
    } else if (wrong_way || move.toggles) {
        // In Doom a plane jumps at once to a destination that lies the wrong way. Maps rely on it.
        mover.speed = Mover::at_once;
    }
    mover.wait_ticks = 1; // The start sound plays when the wait ends, and a caller may extend it.
    return &(world.movers[mover.place()] = mover);
}

void change_flat(Map& map, int sector, Plane plane, const FlatChange& change) {
    Sector& room = map.sectors[sector];
    (plane == Plane::floor ? room.floor_flat : room.ceiling_flat) = change.flat;
    room.special = change.special;
    room.sky = room.ceiling_flat == map.sky_flat;
}

bool reverse_door(World& world, int sector, bool may_close) {
    Mover* mover = mover_in(world, sector, Plane::ceiling);
    if (mover == nullptr || !mover->action->move.opens_a_door() || !mover->action->move.back_to) {
        return false;
    }
    // Ignore a use while the door is still opening: it is far more often key auto-repeat than a
    // wish to close it.
    const bool waiting = mover->wait_ticks > 0;
    if (mover->leg == Leg::back && (!waiting || may_close)) {
        begin_leg(world, *mover, waiting ? Leg::back : Leg::out);
    }
    return true;
}

void run_movers(World& world) {
    const bool any_moves =
        std::ranges::any_of(world.movers | std::views::values, [](const Mover& mover) {
            return !mover.stopped && mover.wait_ticks == 0;
        });
    const BodyIndex riders = any_moves ? index_riders(world) : BodyIndex{};
    for (auto at = world.movers.begin(); at != world.movers.end();) {
        at = run_mover(world, riders, at->second) ? std::next(at) : world.movers.erase(at);
    }
}

} // namespace doom
