#include "game/movers.hpp"

#include "game/motion.hpp"

#include <utility>

namespace doom {
namespace {

using Goal = Travel::Goal;
using Leg = Mover::Leg;

/// `raised` says whether ceilings are taken with their added headroom, or as the mapper drew them.
double find_goal(const Map& map, int index, const Travel& travel, bool raised) {
    const Sector& sector = map.sectors[index];
    const auto ceiling = [&](const Sector& of) { return raised ? of.ceiling : of.drawn_ceiling(); };
    std::optional<double> best;
    const auto lowest = [&](double height) { best = std::min(best.value_or(height), height); };
    for (const int next : map.neighbors(index)) {
        const Sector& other = map.sectors[next];
        if (travel.goal == Goal::lowest_floor) {
            lowest(std::min(other.floor, sector.floor));
        } else if (travel.goal == Goal::highest_floor) {
            best = std::max(best.value_or(other.floor), other.floor);
        } else if (travel.goal == Goal::next_floor && other.floor > sector.floor) {
            lowest(other.floor);
        } else if (travel.goal == Goal::lowest_ceiling) {
            lowest(travel.door ? ceiling(other) : std::min(ceiling(other), ceiling(sector)));
        }
    }
    return best.value_or(travel.goal == Goal::own_ceiling ? ceiling(sector) : sector.floor) +
           travel.offset;
}

void sound(World& world, const Mover& mover, const std::string& name) {
    const Sector& sector = world.map.sectors[mover.sector];
    const Vec3 listener = world.center_of(world.player);
    const Vec3 nearest{std::clamp(listener.x, sector.bounds.low.x, sector.bounds.high.x),
                       std::clamp(listener.y, sector.bounds.low.y, sector.bounds.high.y),
                       listener.z};
    world.sound(name, nearest, mover.sector + 1); // no entity's handle is this small
}

void begin_leg(World& world, Mover& mover, Leg leg) {
    mover.leg = leg;
    sound(world, mover, leg == Leg::out ? mover.travel->start_sound : mover.travel->return_sound);
}

struct Rider {
    Entity entity;
    Gap gap;
};

Gap gap_of(const World& world, Entity entity) {
    const auto& transform = world.entities.get<Transform>(entity);
    Hull hull = hull_of(world, entity);
    if (world.entities.find<PhysicsMode>(entity) == nullptr) {
        hull.radius = 0; // What cannot move belongs to the sector under its middle.
    }
    return Space{world.map, hull}.gap_at(transform.position, transform.sector);
}

std::vector<Rider> find_riders(const World& world, const Sector& sector) {
    constexpr double widest_radius = 128;
    const Box reach = sector.bounds.grown(widest_radius);
    std::vector<Rider> riders;
    world.entities.each<Transform>([&](Entity entity, const Transform& transform) {
        if (!reach.contains(transform.position.xy())) {
            return;
        }
        const Role role = world.kind_of(entity).role;
        if (role != Role::missile && role != Role::effect &&
            sector.bounds.grown(world.entities.get<Body>(entity).radius)
                .contains(transform.position.xy())) {
            riders.push_back({entity, gap_of(world, entity)});
        }
    });
    return riders;
}

/// Keeps a body on the surface that it was on, and out of both.
void carry(World& world, const Rider& rider, const Gap& gap) {
    double& z = world.entities.get<Transform>(rider.entity).position.z;
    const double height = world.entities.get<Body>(rider.entity).height;
    const auto* mode = world.entities.find<PhysicsMode>(rider.entity);
    const Gravity gravity = mode != nullptr ? mode->gravity : Gravity::normal;
    if (world.kind_of(rider.entity).hangs ||
        (gravity == Gravity::inverted && z == rider.gap.ceiling - height)) {
        z = gap.ceiling - height;
    } else if (gravity == Gravity::normal && z == rider.gap.floor) {
        z = gap.floor;
    }
    z = std::max(std::min(z, gap.ceiling - height), gap.floor);
}

/// False, with nothing changed, if someone would be squeezed.
bool move_plane(World& world, const Sector& sector, double& plane, double height) {
    const std::vector<Rider> riders = find_riders(world, sector);
    const double before = std::exchange(plane, height);
    std::vector<Gap> gaps;
    for (const auto& [entity, old] : riders) {
        const Gap& gap = gaps.emplace_back(gap_of(world, entity));
        const double needed =
            std::min(world.entities.get<Body>(entity).height, old.ceiling - old.floor);
        if (world.is_alive(entity) && gap.ceiling - gap.floor < needed) {
            plane = before;
            return false;
        }
    }
    for (std::size_t i = 0; i < riders.size(); ++i) {
        carry(world, riders[i], gaps[i]);
    }
    return true;
}

/// Returns whether it has more to do.
bool run_mover(World& world, Mover& mover) {
    if (mover.leg == Leg::waiting) {
        if (--mover.ticks_left <= 0) {
            begin_leg(world, mover, Leg::back);
        }
        return true;
    }
    Sector& sector = world.map.sectors[mover.sector];
    double& plane = mover.travel->door ? sector.ceiling : sector.floor;
    const double end = mover.leg == Leg::out ? mover.goal : mover.home;
    const double most = mover.speed * tick_seconds;
    if (!move_plane(world, sector, plane, std::clamp(end, plane - most, plane + most))) {
        if (mover.leg == Leg::back) {
            begin_leg(world, mover, Leg::out);
        }
        return true;
    }
    if (plane != end) {
        return true;
    }
    sound(world, mover, mover.travel->stop_sound);
    const bool goes_back = mover.leg == Leg::out && mover.travel->wait_ticks > 0;
    mover.leg = Leg::waiting;
    mover.ticks_left = mover.travel->wait_ticks;
    return goes_back;
}

} // namespace

bool start_mover(World& world, int index, const Travel& travel) {
    if (std::ranges::count(world.movers, index, &Mover::sector) > 0) {
        return false;
    }
    const Sector& sector = world.map.sectors[index];
    Mover mover{&travel, index, sector.floor, find_goal(world.map, index, travel, travel.door),
                travel.speed};
    if (travel.door) {
        // A door to a raised ceiling has farther to go, and takes no longer over it.
        const bool opens = travel.goal != Goal::own_floor;
        const double top = opens ? mover.goal : sector.ceiling;
        const double drawn_top =
            opens ? find_goal(world.map, index, travel, false) : sector.drawn_ceiling();
        mover.speed *=
            std::clamp((top - sector.floor) / std::max(drawn_top - sector.floor, 1.0), 1.0, 8.0);
        mover.home = opens ? sector.floor : sector.ceiling;
    }
    begin_leg(world, mover, Leg::out);
    world.movers.push_back(mover);
    return true;
}

bool reverse_door(World& world, int sector, bool may_close) {
    const auto mover = std::ranges::find(world.movers, sector, &Mover::sector);
    if (mover == world.movers.end() || !mover->travel->door || mover->travel->wait_ticks == 0) {
        return false;
    }
    // A second press on a door that is still rising is far more often a repeating key than a wish
    // to shut it.
    if (mover->leg == Leg::back) {
        begin_leg(world, *mover, Leg::out);
    } else if (mover->leg == Leg::waiting && may_close) {
        begin_leg(world, *mover, Leg::back);
    }
    return true;
}

void run_movers(World& world) {
    std::vector<Mover> still_going;
    for (Mover& mover : world.movers) {
        if (run_mover(world, mover)) {
            still_going.push_back(mover);
        }
    }
    world.movers = std::move(still_going);
}

} // namespace doom
