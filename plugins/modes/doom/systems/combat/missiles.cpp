#include "systems/combat/missiles.hpp"

#include "systems/actors.hpp"
#include "systems/ai/infighting.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/splash.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/particles.hpp"
#include "systems/specials/line_triggers.hpp"

#include <utility>

namespace doom {
namespace {

constexpr double homing_share = 0.5; // the chance that a revenant's missile homes
constexpr int ticks_between_puffs = 4;
constexpr double nearest_puff = 80; // no smoke trail this near a player, whose view it would fill

Vec3 steered(Vec3 velocity, Vec3 toward, double degrees) {
    const Vec3 heading = unit(velocity);
    const Vec3 across = unit(toward) - heading * dot(unit(toward), heading);
    const Vec2 turn = direction(degrees);
    if (dot(unit(toward), heading) > turn.x) {
        return unit(toward) * length(velocity);
    }
    return unit(heading * turn.x + unit(across) * turn.y) * length(velocity);
}

/// Explodes a missile against what it has hit.
void explode_missile(World& world, Entity missile, const Owner& owner, const HitscanResult& shot,
                     Vec3 from) {
    const auto& payload = world.entities.get<Missile>(missile);
    set_state_with_sound(world, missile, StateLabel::death);
    spray(world, shot.point, world.info_of(missile).spray);
    if (!is_spared_by_missile(world, shot.body, owner.entity)) {
        hurt(world, shot.body, {payload.damage, owner.entity, from});
    }
    if (payload.blast > 0) {
        blast(world, shot.point, payload.blast_radius, payload.blast, owner.entity);
    }
    if (!payload.weapon.empty()) {
        damage_wall(world, shot.weak_wall, payload.damage);
        world.impacts.push_back({owner.entity, payload.weapon, shot,
                                 unit(world.entities.get<Motion>(missile).velocity)});
    }
}

void fly_missile(World& world, Entity missile, const Owner& owner) {
    const ThingInfo& info = world.info_of(missile);
    auto& transform = world.entities.get<Transform>(missile);
    Vec3& velocity = world.entities.get<Motion>(missile).velocity;
    if (info.homing > 0 && world.is_alive(owner.tracer)) {
        velocity = steered(velocity, world.center_of(owner.tracer) - transform.position,
                           info.homing * tick_seconds);
        transform.angle = normal_angle(angle_of(velocity.xy()));
    }
    if (info.trail != nullptr && (info.homing == 0 || owner.tracer) &&
        world.tick % ticks_between_puffs == 0 &&
        length(transform.position -
               world.center_of(world.nearest_player(transform.position.xy()))) >= nearest_puff) {
        show_effect(world, info.trail, transform.position);
    }
    // Half of the tick's pull comes before the move and half after, which gives the true arc.
    const double weight = world.entities.get<Missile>(missile).weight;
    const double half_pull =
        weight != 0 ? pull_on(world, transform.position, weight) * tick_seconds / 2 : 0;
    velocity.z += half_pull;
    const HitscanResult shot = hitscan(world, owner.entity, transform.position, unit(velocity),
                                       length(velocity) * tick_seconds, info.radius);
    velocity.z += half_pull;
    if (const auto& payload = world.entities.get<Missile>(missile); !payload.weapon.empty()) {
        const double force = payload.damage + payload.blast * world.rules.tuning.walls.blast_factor;
        wear_grates(world, transform.position, shot.point, static_cast<int>(force));
    }
    const Vec3 from = std::exchange(transform.position, shot.point);
    transform.sector = std::max(world.map.sector_at(shot.point.xy()), 0);
    if (info.trips_lines) {
        touch_lines(world, missile, from, shot.point, Touch::cross);
    }
    if (shot.result == HitscanResult::Result::sky) {
        world.entities.destroy(missile);
    } else if (shot.result != HitscanResult::Result::nothing) {
        explode_missile(world, missile, owner, shot, from);
    }
}

} // namespace

double pull_on(const World& world, Vec3 place, double weight) {
    const Gravity gravity = world.gravity_at(place);
    return gravity == Gravity::zero_g
               ? 0
               : -up_of(gravity) * weight * world.rules.tuning.movement.gravity;
}

Missile roll_missile(World& world, const ThingInfo& info) {
    return {world.rng.roll(info.damage), info.blast, static_cast<double>(info.blast), info.weight};
}

double speed_of(const World& world, const ThingInfo& info) {
    const double haste = world.haste();
    if (haste > 1 && info.fast_speed > 0) {
        return info.fast_speed;
    }
    return info.speed * (info.fast ? haste : 1);
}

Entity launch_missile(World& world, const ThingInfo& info, Missile payload, Owner owner, Vec3 from,
                      Vec3 velocity) {
    const Entity missile = spawn(world, info, from, normal_angle(angle_of(velocity.xy())));
    world.entities.get<Motion>(missile).velocity = velocity;
    world.entities.add(missile, std::move(payload));
    if (info.homing == 0 || !world.rng.happens(homing_share)) {
        owner.tracer = {};
    }
    world.entities.add(missile, owner);
    play_sound(world, missile, StateLabel::idle);
    return missile;
}

void move_missiles(World& world) {
    world.entities.each<Missile>([&](Entity missile, const Missile&) {
        const auto& actor = world.entities.get<Actor>(missile);
        const auto* owner = world.entities.find<Owner>(missile);
        if (actor.info->role == Role::missile && actor.label == StateLabel::idle &&
            owner != nullptr) {
            fly_missile(world, missile, *owner);
        }
    });
}

} // namespace doom
