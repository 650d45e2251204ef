#include "game/teleports.hpp"

#include "game/actors.hpp"
#include "game/combat.hpp"
#include "game/motion.hpp"

namespace doom {
namespace {

constexpr int telefrag_damage = 10'000;
constexpr double fog_ahead = 24;

/// Long enough to let go of a key before it walks the player off the pad, or back onto it.
constexpr int daze_ticks = 12;

std::vector<Entity> living_in(const World& world, const Obstacle& place, Entity except) {
    std::vector<Entity> found = bodies_in(world, place);
    std::erase_if(found, [&](Entity other) { return other == except || !world.is_alive(other); });
    return found;
}

} // namespace

const Thing* teleport_spot(const World& world, int tag) {
    const Map& map = world.map;
    const Thing* spot = nullptr;
    int first_sector = std::numeric_limits<int>::max();
    for (const Thing& thing : map.things) {
        const bool is_spot = thing.type == Thing::teleport_spot && thing.appears_at(world.skill);
        const int sector = is_spot ? map.sector_at(thing.position) : no_sector;
        if (sector != no_sector && sector < first_sector && map.sectors[sector].tag == tag) {
            first_sector = sector;
            spot = &thing;
        }
    }
    return spot;
}

bool teleport(World& world, Entity traveller, int tag) {
    const Thing* spot = teleport_spot(world, tag);
    if (spot == nullptr) {
        return false;
    }
    const Hull hull = hull_of(world, traveller);
    const int sector = world.map.sector_at(spot->position);
    const Sector& room = world.map.sectors[sector];
    const Gravity gravity = world.entities.get<PhysicsMode>(traveller).gravity;
    const double top = std::max(room.ceiling - hull.height, room.floor);
    Vec3 arrival{spot->position, gravity == Gravity::inverted ? top : room.floor};
    const Gap gap = Space{world.map, hull}.gap_at(arrival, sector);
    arrival.z = std::max(std::min(arrival.z, gap.ceiling - hull.height), gap.floor);

    auto* player = world.entities.find<Player>(traveller);
    if (player == nullptr &&
        !living_in(world, {arrival, hull.radius, hull.height}, traveller).empty()) {
        return false;
    }
    auto& transform = world.entities.get<Transform>(traveller);
    show_teleport(world, transform.position);
    show_teleport(world, arrival + Vec3{direction(spot->angle) * fog_ahead, 0});
    transform = {arrival, normal_angle(spot->angle), sector};
    world.entities.get<Motion>(traveller) = {{}, gravity != Gravity::zero_g};
    if (player != nullptr) {
        player->dazed_until = world.tick + daze_ticks;
        player->pitch = 0;
    }
    telefrag(world, traveller);
    world.bodies.rebuild(world.entities);
    return true;
}

void telefrag(World& world, Entity arrival) {
    for (const Entity victim : living_in(world, world.shape_of(arrival), arrival)) {
        hurt(world, victim, {telefrag_damage, arrival});
    }
}

void show_teleport(World& world, Vec3 position) {
    show_effect(world, "teleport_fog", position);
}

} // namespace doom
