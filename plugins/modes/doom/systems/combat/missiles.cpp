#include "systems/combat/missiles.hpp"

#include "physics/trace.hpp"
#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/ai/infighting.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/splash.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/motion.hpp"
#include "systems/particles.hpp"
#include "systems/specials/line_triggers.hpp"

#include <utility>

namespace doom {
namespace {

constexpr double usual_homing = 148; // degrees a second, as a revenant's missile turns
constexpr double fastest_flight = 2048.0 * ticks_a_second;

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

double weight_of(const Actor& actor, const Missile& payload) {
    if ((actor.flags & flag::no_gravity) != 0 ||
        (!payload.weapon.empty() && !payload.is_as_in_table)) {
        return (actor.info->has(flag::no_gravity) || !payload.has_table_blasts()) ? payload.weight
                                                                                  : 0;
    }
    return (actor.flags & flag::low_gravity) != 0 ? doom_weight / 8 : doom_weight;
}

/// Explodes a missile against what it has hit.
void explode_missile(World& world, Entity missile, const Owner& owner, const HitscanResult& shot,
                     Vec3 from) {
    const auto& payload = world.entities.get<Missile>(missile);
    const Vec3 heading = unit(std::exchange(world.entities.get<Motion>(missile).velocity, {}));
    change_flags(world, missile, 0, flag::missile);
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
        world.impacts.push_back({owner.entity, payload.weapon, shot, heading});
    }
}

/// Steers it toward its tracer, and leaves its trail.
void home_in(World& world, Entity missile, const Actor& actor, const Owner& owner) {
    const ThingInfo& info = *actor.info;
    auto& transform = world.entities.get<Transform>(missile);
    const bool traces = actor.state->action.pointer == CodePointer::tracer;
    if (traces && world.is_alive(owner.tracer)) {
        Vec3& velocity = world.entities.get<Motion>(missile).velocity;
        velocity = steered(velocity, world.center_of(owner.tracer) - transform.position,
                           (info.homing > 0 ? info.homing : usual_homing) * tick_seconds);
        transform.angle = normal_angle(angle_of(velocity.xy()));
    }
    const bool smokes =
        traces ? (info.is_patched || info.trail != nullptr) && (owner.tracer || info.homing == 0)
               : info.trail != nullptr && info.homing == 0;
    if (smokes && world.tick % ticks_between_puffs == 0 &&
        length(transform.position -
               world.center_of(world.nearest_player(transform.position.xy()))) >= nearest_puff) {
        show_effect(world, info.trail != nullptr ? info.trail : world.rules.things.named("smoke"),
                    transform.position);
    }
}

/// A ripper hurts all that it is passing through, in every tick.
void rip(World& world, Entity missile, const Owner& owner) {
    const ThingInfo& info = world.info_of(missile);
    const Vec3 place = world.shape_of(missile).position;
    world.bodies.around(place.xy(), info.radius, [&](Entity other) {
        if (other == owner.entity || other == missile || !world.can_be_hurt(other) ||
            is_spared_by_missile(world, other, owner.entity)) {
            return;
        }
        if (const Obstacle body = world.shape_of(other);
            place.z + info.height >= body.position.z && place.z <= body.position.z + body.height) {
            show_effect(world, is_flesh(world, other) && !world.is_player(other) ? "blood" : "",
                        place);
            world.sound(info.rip_sound, missile);
            hurt(world, other, {info.damage.unit * world.rng.between(2, 5), owner.entity, place});
        }
    });
}

/// A tick's flight of one that bodies do not stop, or that bounces off floors and ceilings.
HitscanResult fly_ripper_or_bouncer(World& world, Entity missile, ThingFlags flags,
                                    const Owner& owner, Vec3& velocity) {
    const Vec3 from = world.shape_of(missile).position;
    const double stride = length(velocity) * tick_seconds;
    if ((flags & flag::noclip) != 0) {
        const Vec3 to = from + velocity * tick_seconds;
        return {length(to) < edge_of_the_world ? HitscanResult::Result::nothing
                                               : HitscanResult::Result::sky,
                {},
                to};
    }
    const auto wall = trace_walls(world.map, from, unit(velocity), stride);
    HitscanResult shot{HitscanResult::Result::nothing, {}, from + velocity * tick_seconds};
    if ((flags & flag::rips) == 0) {
        shot = hitscan(world, owner.entity, from, unit(velocity), stride,
                       world.info_of(missile).radius, missile);
    } else if (wall) {
        shot = {wall->sky ? HitscanResult::Result::sky : HitscanResult::Result::wall,
                {},
                from + unit(velocity) * std::max(wall->distance - 1, 0.0)};
    }
    if ((flags & flag::bounces) != 0 && shot.result == HitscanResult::Result::wall && wall &&
        wall->level) {
        velocity.z *= -bounce_share(flags);
        shot.result = HitscanResult::Result::nothing;
    }
    return shot;
}

void fly_missile(World& world, Entity missile, const Actor& actor, const Owner& owner) {
    const ThingInfo& info = *actor.info;
    auto& transform = world.entities.get<Transform>(missile);
    Vec3& velocity = world.entities.get<Motion>(missile).velocity;
    const auto* given = world.entities.find<Missile>(missile);
    const Missile& payload =
        given != nullptr ? *given : world.entities.add(missile, roll_missile(world, info));
    if (info.trail != nullptr || actor.state->action.pointer == CodePointer::tracer) {
        home_in(world, missile, actor, owner);
    }

    // Half of the tick's pull comes before the move and half after, which gives the true arc.
    const double weight = weight_of(actor, payload);
    const double half_pull =
        weight != 0 ? pull_on(world, transform.position, weight) * tick_seconds / 2 : 0;
    if (info.is_patched) {
        velocity = {within_doom_speed(velocity.xy()), velocity.z};
    }
    velocity.z += half_pull;
    const double speed = length(velocity);
    if (speed == 0) {
        return;
    }
    velocity = speed > fastest_flight ? velocity * (fastest_flight / speed) : velocity;
    const HitscanResult shot =
        (actor.flags & (flag::noclip | flag::rips | flag::bounces)) != 0
            ? fly_ripper_or_bouncer(world, missile, actor.flags, owner, velocity)
            : hitscan(world, owner.entity, transform.position,
                      velocity * (1 / std::min(speed, fastest_flight)),
                      std::min(speed, fastest_flight) * tick_seconds, info.radius, missile);
    velocity.z += half_pull;
    if (!payload.weapon.empty()) {
        const double force =
            payload.damage + (payload.is_as_in_table ? info.blast : payload.blast) *
                                 world.rules.tuning.walls.blast_factor;
        wear_grates(world, transform.position, shot.point, static_cast<int>(force));
    }
    const Vec3 from = std::exchange(transform.position, shot.point);
    transform.sector = std::max(world.map.sector_at(shot.point.xy()), 0);
    if ((actor.flags & flag::no_blockmap) == 0) {
        world.bodies.follow(world.entities, missile, shot.point.xy());
    }
    if (info.trips_lines && (actor.flags & (flag::noclip | flag::teleport)) == 0) {
        touch_lines(world, missile, from, shot.point, Touch::cross);
    }
    if (shot.result == HitscanResult::Result::sky) {
        world.entities.destroy(missile);
    } else if (shot.result != HitscanResult::Result::nothing) {
        explode_missile(world, missile, owner, shot, from);
    } else if ((actor.flags & (flag::rips | flag::noclip)) == flag::rips) {
        rip(world, missile, owner);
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
    return {.damage = std::min(world.rng.roll(info.damage), most_damage), .weight = info.weight};
}

double speed_of(const World& world, const ThingInfo& info) {
    const double haste = world.haste();
    if (haste > 1 && info.fast_speed > 0) {
        return info.fast_speed;
    }
    return info.speed * (info.fast ? haste : 1);
}

Entity launch_missile(World& world, const ThingInfo& info, Missile payload, Owner owner, Vec3 from,
                      Vec3 way, double speed) {
    const Entity missile = spawn_in_play(world, info, from, angle_of(way.xy()), way * speed);
    if (!missile) {
        return {};
    }
    world.entities.add(missile, std::move(payload));
    owner_of(world, missile) = owner;
    if (auto* ai = world.entities.find<MonsterAI>(missile)) {
        ai->target = world.info_of(missile).has(flag::missile) ? owner.entity : Entity{};
    }
    // Doom plays a missile's alert sound, which our tables have under `idle`.
    const bool has_alert = !info.sounds_for(StateLabel::chase).empty() ||
                           (info.is_patched && (info.table_flags & flag::missile) == 0);
    play_sound(world, missile, has_alert ? StateLabel::chase : StateLabel::idle);
    return missile;
}

void trace_once(World& world, Entity self) {
    const Entity tracer = world.tracer_of(self);
    if (auto* motion = world.entities.find<Motion>(self);
        motion != nullptr && !world.has(self, flag::missile) && world.is_alive(tracer)) {
        const int ticks = std::clamp(world.entities.get<Actor>(self).ticks_left, 1, 4);
        motion->velocity =
            steered(motion->velocity, world.center_of(tracer) - world.center_of(self),
                    usual_homing * tick_seconds * ticks);
    }
}

void move_missiles(World& world) {
    world.entities.each<Owner, Actor, Transform, Motion, Missile>(
        [&](Entity missile, const Owner& owner) {
            if (const auto& actor = world.entities.get<Actor>(missile);
                (actor.flags & flag::missile) != 0 && actor.info->role != Role::player) {
                fly_missile(world, missile, actor, owner);
            }
        });
}

} // namespace doom
