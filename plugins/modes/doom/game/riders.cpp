#include "game/riders.hpp"

#include "game/motion.hpp"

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
    if (world.entities.find<PhysicsMode>(entity) == nullptr) {
        hull.radius = 0; // What cannot move belongs to the sector under its middle.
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
        const Role role = world.kind_of(entity).role;
        if (role != Role::missile && role != Role::effect &&
            sector.bounds.grown(world.entities.get<Body>(entity).radius)
                .contains(transform.position.xy())) {
            riders.push_back({entity, gap_of(world, entity)});
        }
    });
    return riders;
}

/// One that was too tall for its place all along is in the way only of what makes that worse.
bool is_squeezed(const World& world, const Rider& rider) {
    const double needed = std::min(world.entities.get<Body>(rider.entity).height,
                                   rider.before.ceiling - rider.before.floor);
    return world.is_alive(rider.entity) && rider.after.ceiling - rider.after.floor < needed;
}

/// Keeps a body on the surface that it was on, and out of both.
void keep_aboard(World& world, const Rider& rider) {
    double& z = world.entities.get<Transform>(rider.entity).position.z;
    const double height = world.entities.get<Body>(rider.entity).height;
    const auto* mode = world.entities.find<PhysicsMode>(rider.entity);
    const Gravity gravity = mode != nullptr ? mode->gravity : Gravity::normal;
    if (world.kind_of(rider.entity).hangs ||
        (gravity == Gravity::inverted && z == rider.before.ceiling - height)) {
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

std::vector<Entity> move_plane(World& world, const BodyIndex& index, int sector, Plane plane,
                               double height, bool forced) {
    Sector& room = world.map.sectors[sector];
    double& z = plane == Plane::floor ? room.floor : room.ceiling;
    std::vector<Rider> riders = find_riders(world, index, room);
    const double before = std::exchange(z, height);

    std::vector<Entity> squeezed;
    for (Rider& rider : riders) {
        rider.after = gap_of(world, rider.entity);
        if (is_squeezed(world, rider)) {
            squeezed.push_back(rider.entity);
        }
    }
    if (!squeezed.empty() && !forced) {
        z = before;
        return squeezed;
    }
    for (const Rider& rider : riders) {
        keep_aboard(world, rider);
    }
    return squeezed;
}

} // namespace doom
