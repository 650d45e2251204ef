#include "game/movers.hpp"

#include "game/combat.hpp"
#include "game/riders.hpp"

namespace doom {
namespace {

using Blocked = Travel::Blocked;
using Leg = Mover::Leg;

constexpr int crush_damage = 10;
constexpr int ticks_between_crushes = 4;
constexpr int ticks_between_rumbles = 8;
constexpr double grinding_share = 1.0 / 8; // of its speed
constexpr double most_haste = 8;
constexpr double at_once = 1e7; // units a second

void sound(World& world, const Mover& mover, const std::string& name) {
    if (mover.plane != mover.effect->travel.plane) {
        return; // An elevator's floor speaks for its ceiling.
    }
    const Sector& sector = world.map.sectors[mover.sector];
    if (sector.lines.empty()) {
        return; // It is nowhere.
    }
    const Vec3 listener = world.center_of(world.player);
    const Vec3 nearest{std::clamp(listener.x, sector.bounds.low.x, sector.bounds.high.x),
                       std::clamp(listener.y, sector.bounds.low.y, sector.bounds.high.y),
                       listener.z};
    world.sound(name, nearest, mover.sector + 1); // no entity's handle is this small
}

void begin_leg(World& world, Mover& mover, Leg leg) {
    const Travel::Sounds& sounds = mover.effect->travel.sounds;
    mover.leg = leg;
    mover.wait_ticks = 0;
    mover.grinding = false;
    sound(world, mover, leg == Leg::out ? sounds.start : sounds.back);
}

Leg other(Leg leg) {
    return leg == Leg::out ? Leg::back : Leg::out;
}

/// A ceiling loses its added headroom as it comes down, and gains its neighbours' as it goes up.
void share_headroom(Sector& sector, const Mover& mover) {
    const double way = mover.goal.z - mover.home.z;
    if (mover.plane == Plane::ceiling && way != 0) {
        sector.raised = std::lerp(mover.home.raised, mover.goal.raised,
                                  std::clamp((sector.ceiling - mover.home.z) / way, 0.0, 1.0));
    }
}

/// Returns whether it has more to do.
bool arrive(World& world, Mover& mover) {
    const Travel& travel = mover.effect->travel;
    sound(world, mover, travel.sounds.stop);
    if (mover.new_covering) {
        cover(world.map, mover.sector, mover.plane, *mover.new_covering);
    }
    mover.stopped = travel.toggles;
    mover.leg = other(mover.leg);
    mover.wait_ticks = std::max(travel.wait_ticks, 1);
    return travel.back_to && (mover.leg == Leg::back || travel.for_ever);
}

/// The end of this leg, or the sector's other plane if that comes first.
double end_of_leg(const Sector& sector, const Mover& mover) {
    const double end = (mover.leg == Leg::out ? mover.goal : mover.home).z;
    if (mover.effect->verb == Effect::Verb::elevator) {
        return end;
    }
    return mover.plane == Plane::floor ? std::min(end, std::max(sector.ceiling, sector.floor))
                                       : std::max(end, std::min(sector.floor, sector.ceiling));
}

/// Returns whether it has more to do.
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
    const Travel& travel = mover.effect->travel;
    Sector& sector = world.map.sectors[mover.sector];
    const double z = height_of(sector, mover.plane).z;
    const double end = end_of_leg(sector, mover);
    const double most = mover.speed * tick_seconds * (mover.grinding ? grinding_share : 1);
    const bool crushes = travel.blocked == Blocked::crushes || travel.blocked == Blocked::grinds;

    const std::vector<Entity> squeezed = move_plane(world, riders, mover.sector, mover.plane,
                                                    std::clamp(end, z - most, z + most), crushes);
    share_headroom(sector, mover);
    if (world.tick % ticks_between_rumbles == 0) {
        sound(world, mover, travel.sounds.moving);
    }
    if (!squeezed.empty() && travel.blocked == Blocked::turns_back) {
        begin_leg(world, mover, other(mover.leg));
        return true;
    }
    mover.grinding = mover.grinding || (!squeezed.empty() && travel.blocked == Blocked::grinds);
    if (crushes && world.tick % ticks_between_crushes == 0) {
        for (const Entity victim : squeezed) {
            hurt(world, victim, {crush_damage});
        }
    }
    return height_of(sector, mover.plane).z != end || arrive(world, mover);
}

} // namespace

Mover* mover_in(World& world, int sector, Plane plane) {
    const std::pair place{sector, plane};
    const auto found = std::ranges::lower_bound(world.movers, place, {}, &Mover::place);
    return found != world.movers.end() && found->place() == place ? &*found : nullptr;
}

Mover* start_mover(World& world, int sector, const Effect& effect, Height goal,
                   std::optional<Plane> plane) {
    const Travel& travel = effect.travel;
    Mover mover{&effect, sector, plane.value_or(travel.plane), {}, goal, travel.speed};
    if (mover_in(world, sector, mover.plane) != nullptr) {
        return nullptr;
    }
    const Height start = mover.home = height_of(world.map.sectors[sector], mover.plane);
    const double way = travel.upward ? 1 : -1;
    if (travel.back_to) {
        const Height home = find_height(world.map, sector, mover.plane, *travel.back_to);
        mover.home = (home.z - start.z) * way < 0 ? home : start;
    }
    const bool wrong_way =
        (goal.drawn() - start.drawn()) * way < 0 && effect.verb == Effect::Verb::travel;
    if (wrong_way && travel.back_to && mover.plane == Plane::floor) {
        mover.goal = start; // A lift has nowhere to go down to.
    } else if (wrong_way || travel.toggles) {
        // Doom jumps to a goal that lies the wrong way, and mappers count on it.
        mover.speed = at_once;
    } else {
        // Added headroom makes the way longer, but must not make it take longer.
        const double drawn_way = std::abs(mover.goal.drawn() - mover.home.drawn());
        mover.speed *= std::clamp(std::abs(mover.goal.z - mover.home.z) / std::max(drawn_way, 1.0),
                                  1.0, most_haste);
    }
    mover.wait_ticks = 1; // Its sound comes as it sets off, which a caller may yet delay.
    return &*world.movers.insert(
        std::ranges::lower_bound(world.movers, mover.place(), {}, &Mover::place), mover);
}

void cover(Map& map, int sector, Plane plane, const Covering& covering) {
    Sector& room = map.sectors[sector];
    (plane == Plane::floor ? room.floor_flat : room.ceiling_flat) = covering.flat;
    room.special = covering.special;
    room.sky = room.ceiling_flat == map.sky_flat;
}

bool reverse_door(World& world, int sector, bool may_close) {
    Mover* mover = mover_in(world, sector, Plane::ceiling);
    if (mover == nullptr || !mover->effect->travel.opens_a_door() ||
        !mover->effect->travel.back_to) {
        return false;
    }
    // A second press on a door that is still rising is far more often a repeating key than a wish
    // to shut it.
    const bool waiting = mover->wait_ticks > 0;
    if (mover->leg == Leg::back && (!waiting || may_close)) {
        begin_leg(world, *mover, waiting ? Leg::back : Leg::out);
    }
    return true;
}

void run_movers(World& world) {
    const bool any_moves = std::ranges::any_of(
        world.movers, [](const Mover& mover) { return !mover.stopped && mover.wait_ticks == 0; });
    const BodyIndex riders = any_moves ? index_riders(world) : BodyIndex{};
    std::size_t kept = 0;
    for (Mover& mover : world.movers) {
        if (run_mover(world, riders, mover)) {
            world.movers[kept++] = mover;
        }
    }
    world.movers.resize(kept);
}

} // namespace doom
