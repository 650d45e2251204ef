#include "game/combat.hpp"

#include "game/breaking.hpp"
#include "game/deaths.hpp"
#include "game/lines.hpp"
#include "game/monsters.hpp"
#include "game/motion.hpp"
#include "physics/trace.hpp"

#include <utility>

namespace doom {
namespace {

constexpr double stand_off = 4;   // a hit is marked this far in front of the surface
constexpr int unstoppable = 1000; // damage that no power-up turns aside

int after_protection(const World& world, Stats& stats, int damage) {
    if (world.entities.get<Player>(world.player).has(Power::invulnerability) &&
        damage < unstoppable) {
        return 0;
    }
    damage = static_cast<int>(damage * world.difficulty().damage_taken);
    const int absorbed = std::min(static_cast<int>(damage * stats.armor_absorbs), stats.armor);
    stats.armor -= absorbed;
    // Nobody dies on a floor that is meant to end the level.
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(world.player).sector];
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    return special != nullptr && special->exits_at > 0 ? std::min(damage - absorbed, stats.hp - 1)
                                                       : damage - absorbed;
}

void push(World& world, Entity target, Vec3 from, int damage, bool lifts) {
    const double speed = damage * world.rules.tuning.knockback / world.kind_of(target).mass;
    const Vec3 away = unit(world.center_of(target) - from);
    if (const auto* motion = world.entities.find<Motion>(target)) {
        impel(world, target,
              (motion->grounded && !lifts ? Vec3{away.xy(), 0} : away) *
                  std::min(speed, world.rules.tuning.movement.top_speed));
    }
}

/// A rocket jump should cost less than a rocket in the face.
int share_of(const World& world, Entity target, const Blow& blow) {
    return blow.attacker == target ? static_cast<int>(blow.damage * world.rules.tuning.own_blast)
                                   : blow.damage;
}

void feel_pain(World& world, const Blow& blow, int damage) {
    auto& player = world.entities.get<Player>(world.player);
    const auto& transform = world.entities.get<Transform>(world.player);
    player.pain += damage;
    player.pain_bearing =
        blow.from ? angle_of(blow.from->xy() - transform.position.xy()) : transform.angle;
}

} // namespace

Shot trace_shot(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                double girth) {
    Shot shot;
    double distance = range;
    if (const auto wall = trace_walls(world.map, from, heading, range)) {
        shot.result = wall->sky ? Shot::Result::sky : Shot::Result::wall;
        shot.weak_wall = weak_wall_at(world, wall->line);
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
                            trigger_line(world, crossing.line, crossing.side, shooter,
                                         Touch::shoot);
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
    const int damage =
        is_player ? after_protection(world, stats, share_of(world, target, blow)) : blow.damage;
    if (blow.from) {
        push(world, target, *blow.from, blow.damage, blow.lifts);
    }
    if (damage == 0) {
        return;
    }
    stats.hp -= damage;
    world.entities.get<Render>(target).hurt_at = world.tick;
    if (is_player) {
        feel_pain(world, blow, damage);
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
    const auto reach = [&](Entity other) {
        if (world.kind_of(other).boss) {
            return;
        }
        const Obstacle shape = world.shape_of(other);
        const double across =
            std::max(length(shape.position.xy() - center.xy()) - shape.radius, 0.0);
        const double nearest_z =
            std::clamp(center.z, shape.position.z, shape.position.z + shape.height);
        const double distance = length(Vec2{across, nearest_z - center.z});
        if (distance >= radius || !visible_part(world.map, center, shape)) {
            return;
        }
        const auto force = static_cast<int>(damage * (1 - distance / radius));
        if (world.is_alive(other)) {
            hurt(world, other, {force, attacker, center, true});
        } else {
            push(world, other, center, force, true);
        }
    };
    blast_walls(world, center, radius, damage);
    // Corpses and loot first, so that those whom it kills are not pushed twice.
    world.entities.each<PhysicsMode>([&](Entity other, const PhysicsMode&) {
        if (!world.is_alive(other) && world.kind_of(other).role != Role::barrel) {
            reach(other);
        }
    });
    world.bodies.near(Box::around(center.xy(), radius), [&](Entity other) {
        if (world.is_alive(other)) {
            reach(other);
        }
    });
}

} // namespace doom
