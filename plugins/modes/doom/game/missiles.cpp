#include "game/missiles.hpp"

#include "game/actors.hpp"
#include "game/combat.hpp"

#include <numbers>
#include <utility>

namespace doom {
namespace {

constexpr double homing_share = 0.5; // of the missiles that can
constexpr int ticks_between_puffs = 4;

Vec3 steered(Vec3 velocity, Vec3 toward, double degrees) {
    const Vec3 heading = unit(velocity);
    const Vec3 across = unit(toward) - heading * dot(unit(toward), heading);
    const Vec2 turn = direction(degrees);
    if (dot(unit(toward), heading) > turn.x) {
        return unit(toward) * length(velocity);
    }
    return unit(heading * turn.x + unit(across) * turn.y) * length(velocity);
}

void strike(World& world, Entity missile, const Blame& blame, Entity victim, Vec3 from) {
    enter(world, missile, State::death);
    // A monster is proof against the missiles of its own family.
    const bool kin = victim && victim != world.player && world.entities.alive(blame.culprit) &&
                     world.kind_of(victim).family == world.kind_of(blame.culprit).family;
    if (!kin) {
        hurt(world, victim,
             {world.chance.roll(world.kind_of(missile).damage), blame.culprit, from});
    }
    // Its first frame may already be the one that blows.
    if (const Kind& kind = world.kind_of(missile);
        kind.blast > 0 && world.entities.get<Render>(missile).step->cue) {
        blast(world, world.shape_of(missile).position, kind.blast, kind.blast, blame.culprit);
    }
}

void fly(World& world, Entity missile, const Blame& blame) {
    const Kind& kind = world.kind_of(missile);
    auto& transform = world.entities.get<Transform>(missile);
    Vec3& velocity = world.entities.get<Motion>(missile).velocity;
    if (kind.homing > 0 && world.is_alive(blame.quarry)) {
        velocity = steered(velocity, world.center_of(blame.quarry) - transform.position,
                           kind.homing * tick_seconds);
        transform.angle = normal_angle(angle_of(velocity.xy()));
    }
    if ((kind.homing == 0 || blame.quarry) && world.tick % ticks_between_puffs == 0) {
        show_effect(world, kind.trail, transform.position);
    }
    const Shot shot = trace_shot(world, blame.culprit, transform.position, unit(velocity),
                                 length(velocity) * tick_seconds, kind.radius);
    const Vec3 from = std::exchange(transform.position, shot.point);
    transform.sector = std::max(world.map.sector_at(shot.point.xy()), 0);
    if (shot.result == Shot::Result::sky) {
        world.entities.destroy(missile);
    } else if (shot.result != Shot::Result::nothing) {
        strike(world, missile, blame, shot.body, from);
    }
}

} // namespace

Entity launch_missile(World& world, const Kind& kind, Blame blame, Vec3 from, Vec3 heading) {
    const Entity missile = spawn(world, kind, from, normal_angle(angle_of(heading.xy())));
    world.entities.get<Motion>(missile).velocity =
        heading * kind.speed * (kind.hasty ? world.difficulty().haste : 1);
    if (kind.homing == 0 || !world.chance.happens(homing_share)) {
        blame.quarry = {};
    }
    world.entities.add(missile, blame);
    voice(world, missile, State::idle);
    return missile;
}

void move_missiles(World& world) {
    world.entities.each<Blame>([&](Entity missile, const Blame& blame) {
        const auto& actor = world.entities.get<Actor>(missile);
        if (actor.kind->role == Role::missile && actor.state == State::idle) {
            fly(world, missile, blame);
        }
    });
}

} // namespace doom
