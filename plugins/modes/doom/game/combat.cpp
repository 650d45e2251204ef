#include "game/combat.hpp"

#include "game/actors.hpp"
#include "game/lines.hpp"
#include "physics/trace.hpp"

#include <utility>

namespace doom {
namespace {

constexpr double stand_off = 4; // a hit is marked this far in front of the surface
constexpr double corpse_height = 14;

int after_protection(const World& world, Stats& stats, int damage) {
    const double share = world.rules.tuning.skills.at(world.skill - 1).damage_taken;
    damage = static_cast<int>(damage * share);
    const int absorbed = std::min(static_cast<int>(damage * stats.armor_absorbs), stats.armor);
    stats.armor -= absorbed;
    return damage - absorbed;
}

void push(World& world, Entity target, Vec3 from, int damage) {
    const double speed = damage * world.rules.tuning.knockback / world.kind_of(target).mass;
    auto& motion = world.entities.get<Motion>(target);
    const Vec3 away = unit(world.center_of(target) - from);
    motion.velocity = motion.velocity + (motion.grounded ? Vec3{away.xy(), 0} : away) * speed;
}

void drop_loot(World& world, Entity corpse) {
    const Kind* loot = world.kind_of(corpse).drops;
    if (loot == nullptr) {
        return;
    }
    const Transform& fallen = world.entities.get<Transform>(corpse);
    const Entity item = spawn(world, *loot, fallen.position);
    world.entities.get<Actor>(item).dropped = true;
    world.entities.add(item, Motion{});
    world.entities.add(item, PhysicsMode{});
}

void kill(World& world, Entity victim, Entity killer) {
    const Kind& kind = world.kind_of(victim);
    auto& body = world.entities.get<Body>(victim);
    body.shootable = false;
    const bool torn =
        world.entities.get<Stats>(victim).hp < -kind.health && !kind.animation(State::gibs).empty();
    const State state = torn ? State::gibs : State::death;
    voice(world, victim, state);
    if (victim == world.player) {
        return;
    }
    set_state(world, victim, state);
    world.entities.add(victim, Blame{killer});
    if (kind.role == Role::monster) {
        body.solid = false;
        body.height = corpse_height;
        ++world.tally.kills.found;
        drop_loot(world, victim);
    }
}

void provoke(World& world, Entity monster, Entity attacker) {
    if (attacker != monster && world.is_alive(attacker)) {
        world.entities.get<Mind>(monster).target = attacker;
    }
    if (world.chance.happens(world.kind_of(monster).pain_chance)) {
        set_state(world, monster, State::pain);
        voice(world, monster, State::pain);
    } else if (world.entities.get<Actor>(monster).state == State::idle) {
        set_state(world, monster, State::chase);
    }
}

} // namespace

Shot trace_shot(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                double girth) {
    Shot shot;
    double distance = range;
    if (const auto wall = trace_walls(world.map, from, heading, range)) {
        shot.result = wall->sky ? Shot::Result::sky : Shot::Result::wall;
        distance = wall->distance;
    }
    Box path;
    path.include(from.xy());
    path.include(from.xy() + heading.xy() * distance);
    world.bodies.near(path.grown(girth), [&](Entity other) {
        if (other == shooter || !world.is_alive(other)) {
            return;
        }
        const Obstacle shape = world.shape_of(other);
        const auto reached = trace_body(
            {shape.position - Vec3{0, 0, girth}, shape.radius + girth, shape.height + 2 * girth},
            from, heading);
        if (reached && *reached < distance) {
            distance = *reached;
            shot = {Shot::Result::body, other, {}};
        }
    });
    shot.point = from + heading * (shot.result == Shot::Result::nothing
                                       ? range
                                       : std::max(distance - stand_off, 0.0));
    return shot;
}

void shoot_lines(World& world, Entity shooter, Vec3 from, Vec3 to) {
    world.map.grid.cast(nudged(from.xy()), unit(to - from).xy(), length(to - from) + stand_off + 1,
                        [&](const Crossing& crossing) {
                            trigger_line(world, crossing.line, shooter, Touch::shoot);
                            return true;
                        });
}

bool is_flesh(const World& world, Entity entity) {
    return world.kind_of(entity).role != Role::barrel;
}

void hurt(World& world, Entity target, const Blow& blow) {
    if (!world.is_alive(target) || blow.damage <= 0) {
        return;
    }
    auto& stats = world.entities.get<Stats>(target);
    const bool is_player = target == world.player;
    const int damage = is_player ? after_protection(world, stats, blow.damage) : blow.damage;
    if (blow.from) {
        push(world, target, *blow.from, blow.damage);
    }
    stats.hp -= damage;
    world.entities.get<Render>(target).hurt_at = world.tick;
    if (is_player) {
        world.entities.get<Player>(target).pain += damage;
    }
    if (stats.hp <= 0) {
        kill(world, target, blow.attacker);
        stats.hp = 0;
    } else if (is_player) {
        voice(world, target, State::pain);
    } else if (world.kind_of(target).role == Role::monster) {
        provoke(world, target, blow.attacker);
    }
}

void blast(World& world, Vec3 center, double radius, int damage, Entity attacker) {
    world.bodies.near(Box::around(center.xy(), radius), [&](Entity other) {
        if (!world.is_alive(other)) {
            return;
        }
        const Obstacle shape = world.shape_of(other);
        const double across =
            std::max(length(shape.position.xy() - center.xy()) - shape.radius, 0.0);
        const double nearest_z =
            std::clamp(center.z, shape.position.z, shape.position.z + shape.height);
        const double distance = length(Vec2{across, nearest_z - center.z});
        if (distance < radius && visible_part(world.map, center, shape)) {
            hurt(world, other,
                 {static_cast<int>(damage * (1 - distance / radius)), attacker, center});
        }
    });
}

void launch_missile(World& world, const Kind& kind, Entity shooter, Vec3 from, Vec3 heading) {
    const Entity missile = spawn(world, kind, from, angle_of(heading.xy()));
    world.entities.get<Motion>(missile).velocity = heading * kind.speed;
    world.entities.add(missile, Blame{shooter});
    voice(world, missile, State::idle);
}

void move_missiles(World& world) {
    world.entities.each<Blame>([&](Entity missile, const Blame& blame) {
        const auto& actor = world.entities.get<Actor>(missile);
        const Kind& kind = *actor.kind;
        if (kind.role != Role::missile || actor.state != State::idle) {
            return;
        }
        auto& transform = world.entities.get<Transform>(missile);
        const Vec3 velocity = world.entities.get<Motion>(missile).velocity;
        const Shot shot = trace_shot(world, blame.culprit, transform.position, unit(velocity),
                                     length(velocity) * tick_seconds, kind.radius);
        const Vec3 from = std::exchange(transform.position, shot.point);
        transform.sector = std::max(world.map.sector_at(shot.point.xy()), 0);

        if (shot.result == Shot::Result::sky) {
            world.entities.destroy(missile);
        } else if (shot.result != Shot::Result::nothing) {
            set_state(world, missile, State::death);
            voice(world, missile, State::death);
            // A monster is proof against the missiles of its own kind.
            const bool kin = shot.body && world.entities.alive(blame.culprit) &&
                             &world.kind_of(shot.body) == &world.kind_of(blame.culprit);
            hurt(world, kin ? Entity{} : shot.body,
                 {world.chance.roll(kind.damage), blame.culprit, from});
        }
    });
}

} // namespace doom
