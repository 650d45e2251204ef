#include "game/motion.hpp"

#include "game/lines.hpp"

namespace doom {

Hull hull_of(const World& world, Entity entity) {
    const Body& body = world.entities.get<Body>(entity);
    return {body.radius, body.height, world.rules.tuning.movement.step_height,
            entity != world.player};
}

Move try_move(const World& world, Entity entity, Vec3 velocity) {
    const Entities& entities = world.entities;
    const auto& transform = entities.get<Transform>(entity);
    const Hull hull = hull_of(world, entity);

    std::vector<Obstacle> obstacles;
    if (entities.get<Body>(entity).solid) {
        const double reach = hull.radius + length(velocity.xy()) * tick_seconds + 1;
        world.bodies.near(Box::around(transform.position.xy(), reach), [&](Entity other) {
            if (other != entity && entities.alive(other) && entities.get<Body>(other).solid) {
                obstacles.push_back(world.shape_of(other));
            }
        });
    }
    return slide(
        Space{world.map, hull, obstacles},
        {transform.position, velocity, transform.sector, entities.get<Motion>(entity).grounded},
        entities.get<PhysicsMode>(entity).gravity);
}

void commit_move(World& world, Entity entity, const Move& move) {
    auto& transform = world.entities.get<Transform>(entity);
    transform.position = move.end.position;
    transform.sector = move.end.sector;
    world.entities.get<Motion>(entity).grounded = move.end.grounded;
    if (world.is_alive(entity) && world.kind_of(entity).role != Role::barrel) {
        for (const int line : move.crossed) {
            trigger_line(world, line, entity, Touch::cross);
        }
    }
}

void move_loose_bodies(World& world) {
    world.entities.each<PhysicsMode>([&](Entity entity, const PhysicsMode& mode) {
        auto& motion = world.entities.get<Motion>(entity);
        const auto& transform = world.entities.get<Transform>(entity);
        // One that rests on a ledge or on another body must look to see that it is still there.
        const bool at_rest = motion.grounded && motion.velocity == Vec3{} &&
                             transform.position.z == world.map.sectors[transform.sector].floor;
        if (entity == world.player || at_rest) {
            return;
        }
        const Move move = try_move(
            world, entity,
            coast(motion.velocity, motion.grounded, mode.gravity, world.rules.tuning.movement));
        motion.velocity = move.end.velocity;
        commit_move(world, entity, move);
    });
}

} // namespace doom
