#include "systems/specials/riders.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/motion.hpp"
#include "systems/player/voodoo_dolls.hpp"

#include <utility>

namespace doom {
namespace {

struct Rider {
    Entity entity;
    Gap before;
    Gap after = {};
};

Gap gap_of(const World& world, Entity entity) {
    const auto& transform = world.entities.get<Transform>(entity);
    Hull hull = hull_of(world, entity);
    if (world.info_of(entity).hangs()) {
        hull.radius = 0; // A hanging thing follows only the sector at its centre.
    }
    return Space{world.map, hull}.gap_at(transform.position, transform.sector);
}

std::vector<Rider> find_riders(const World& world, const BodyIndex& index, const Sector& sector) {
    std::vector<Rider> riders;
    if (sector.lines.empty()) {
        return riders;
    }
    index.near(sector.bounds, [&](Entity entity) {
        const auto& transform = world.entities.get<Transform>(entity);
        const Role role = world.info_of(entity).role;
        if (role != Role::missile && role != Role::effect &&
            sector.bounds.grown(world.entities.get<Body>(entity).radius)
                .contains(transform.position.xy())) {
            riders.push_back({entity, gap_of(world, entity)});
        }
    });
    return riders;
}

/// Whether the move leaves a body too little room. A body that already did not fit counts only if
/// its room shrinks. Crushers ignore the added headroom, but a player blocks any other mover only
/// by touching it.
bool is_squeezed(const World& world, const Rider& rider, bool crushing) {
    Hull hull = hull_of(world, rider.entity);
    hull.needs_drawn_room = hull.needs_drawn_room || crushing;
    const Space space{world.map, hull};
    return world.can_be_hurt(rider.entity) &&
           space.room_in(rider.after) < std::min(hull.height, space.room_in(rider.before));
}

/// A corpse that lies still is crushed to a pool of flesh.
void crush_corpse(World& world, const Rider& rider) {
    constexpr int pool_of_flesh = 895; // the number of a state
    const auto& actor = world.entities.get<Actor>(rider.entity);
    if ((actor.flags & flag::corpse) != 0 && actor.info->role == Role::monster &&
        !actor.info->hangs() && actor.ticks_left == 0 &&
        rider.after.drawn.height() < world.shape_of(rider.entity).height &&
        world.shape_of(rider.entity).height > 0) {
        if (const State* pool = world.rules.states.find(pool_of_flesh)) {
            change_flags(world, rider.entity, 0, flag::solid);
            resize(world, rider.entity, 0);
            set_state(world, rider.entity, pool);
        }
    }
}

Planes exchange_planes(Sector& sector, Planes planes) {
    return {std::exchange(sector.floor, planes.floor),
            {std::exchange(sector.ceiling, planes.ceiling.z),
             std::exchange(sector.raised, planes.ceiling.raised)}};
}

/// Keeps a body on the floor or ceiling that it was on, and between the two.
void keep_aboard(World& world, const Rider& rider) {
    double& z = world.entities.get<Transform>(rider.entity).position.z;
    const double height = world.entities.get<Body>(rider.entity).height;
    const auto* mode = world.entities.find<PhysicsMode>(rider.entity);
    const Gravity gravity = mode != nullptr ? mode->gravity : Gravity::normal;
    if (const ThingInfo& info = world.info_of(rider.entity); info.hangs() && mode == nullptr) {
        z = hanging_height(info, world.map.sectors[rider.after.sector]);
    } else if (gravity == Gravity::inverted && z == rider.before.ceiling - height) {
        z = rider.after.ceiling - height;
    } else if (gravity == Gravity::normal && z == rider.before.floor) {
        z = rider.after.floor;
    }
    z = std::max(std::min(z, rider.after.ceiling - height), rider.after.floor);
}

} // namespace

BodyIndex index_riders(const World& world) {
    BodyIndex index;
    index.rebuild(world.entities, BodyIndex::Of::everything);
    return index;
}

std::vector<Entity> move_planes(World& world, const BodyIndex& index, int sector, Planes planes,
                                bool forced) {
    Sector& room = world.map.sectors[sector];
    std::vector<Rider> riders = find_riders(world, index, room);
    const Planes before = exchange_planes(room, planes);

    // Only a closing move squeezes, though an opening door can lower the ceiling over a body too.
    const bool narrows = planes.floor > before.floor || planes.ceiling.z < before.ceiling.z;
    std::vector<Entity> squeezed;
    for (Rider& rider : riders) {
        rider.after = gap_of(world, rider.entity);
        if (narrows && is_squeezed(world, rider, forced)) {
            squeezed.push_back(rider.entity);
        }
    }
    if (!squeezed.empty() && !forced) {
        exchange_planes(room, before);
        return squeezed;
    }
    for (const Rider& rider : riders) {
        if (narrows) {
            crush_corpse(world, rider);
        }
        keep_aboard(world, rider);
        note_doll_move(world, rider.entity);
    }
    return squeezed;
}

} // namespace doom
