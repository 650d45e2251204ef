#include "systems/player/voodoo_dolls.hpp"

#include "systems/actors.hpp"
#include "systems/motion.hpp"
#include "systems/player/pickups.hpp"

#include <utility>

namespace doom {
namespace {

constexpr int most_dolls = 1024;

bool is_held_back(const World& world, Entity doll, Vec2 place) {
    const double radius = world.shape_of(doll).radius;
    bool held = false;
    world.bodies.near(Box::around(place, radius), [&](Entity other) {
        held = held || (other != doll && world.entities.alive(other) &&
                        world.entities.get<Body>(other).solid && !world.is_aloft(other) &&
                        square_gap(world.shape_of(other), place) < radius);
    });
    return held;
}

} // namespace

void place_dolls(World& world) {
    const Map& map = world.map;
    const ThingInfo* doll = world.rules.things.named("doll");
    int count = 0;
    for (const Thing& thing : map.things) {
        if (doll != nullptr && thing.type == Thing::player_start &&
            thing.position != map.start.position && ++count <= most_dolls) {
            const Entity entity = place(world, *doll, thing);
            world.entities.add(entity, Motion{.velocity = {}, .grounded = true});
            world.entities.add(entity, PhysicsMode{});
        }
    }
    note_count(world.map.flaws,
               fmt::format("voodoo dolls left out, past the limit of {}", most_dolls),
               std::max(count - most_dolls, 0));
}

Move try_doll_move(const World& world, Entity doll, Vec3 velocity) {
    for (const Vec2 across : {velocity.xy(), Vec2{0, velocity.y}, Vec2{velocity.x, 0}}) {
        Move move = try_move(world, doll, {across, velocity.z});
        if (!is_held_back(world, doll, move.end.position.xy())) {
            // A blocked doll keeps its momentum, so it moves off as soon as the way is clear.
            move.end.velocity = move.end.velocity + Vec3{velocity.xy() - across, 0};
            return move;
        }
    }
    Move move = try_move(world, doll, {0, 0, velocity.z});
    move.end.velocity = {velocity.xy(), move.end.velocity.z};
    return move;
}

void note_doll_move(World& world, Entity entity) {
    if (world.info_of(entity).doll) {
        world.moved_dolls.push_back(entity);
    }
}

void collect_for_dolls(World& world, Arsenal& arsenal) {
    for (const Entity doll : std::exchange(world.moved_dolls, {})) {
        if (world.is_alive(world.player_behind(doll))) {
            collect_pickups(world, arsenal, doll);
        }
    }
}

} // namespace doom
