#include "systems/combat/damage.hpp"

#include "physics/trace.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/motion.hpp"
#include "systems/specials/line_triggers.hpp"

#include <utility>

namespace doom {
namespace {

constexpr double stand_off = 4;   // a hit is marked this far in front of the surface
constexpr int unstoppable = 1000; // damage that no power-up turns aside

/// `body` is the player or a voodoo doll.
int after_protection(const World& world, Entity body, Stats& stats, int damage) {
    if (world.entities.get<Player>(world.player).has(Power::invulnerability) &&
        damage < unstoppable) {
        return 0;
    }
    damage = static_cast<int>(damage * world.difficulty().damage_taken);
    const int absorbed = std::min(static_cast<int>(damage * stats.armor_absorbs), stats.armor);
    stats.armor -= absorbed;
    // Nobody dies on a floor that is meant to end the level.
    const Sector& sector = world.map.sectors[world.entities.get<Transform>(body).sector];
    const SectorSpecial* special = world.rules.specials.sector(sector.special);
    return special != nullptr && special->exits_at > 0 ? std::min(damage - absorbed, stats.hp - 1)
                                                       : damage - absorbed;
}

/// A rocket jump should cost less than a rocket in the face.
int share_of(const World& world, const Hit& hit) {
    return hit.rocket_jump ? static_cast<int>(hit.damage * world.rules.tuning.own_blast)
                           : hit.damage;
}

void feel_pain(World& world, std::optional<Vec3> from, int damage) {
    auto& player = world.entities.get<Player>(world.player);
    const auto& transform = world.entities.get<Transform>(world.player);
    player.pain += damage;
    player.pain_bearing = from ? angle_of(from->xy() - transform.position.xy()) : transform.angle;
}

} // namespace

HitscanResult hitscan(const World& world, Entity shooter, Vec3 from, Vec3 heading, double range,
                      double girth) {
    HitscanResult shot;
    double distance = range;
    if (const auto wall = trace_walls(world.map, from, heading, range)) {
        shot.result = wall->sky ? HitscanResult::Result::sky : HitscanResult::Result::wall;
        shot.weak_wall = weak_wall_at(world, wall->line);
        distance = wall->distance;
    }
    Box path;
    path.include(from.xy());
    path.include(from.xy() + heading.xy() * distance);
    world.bodies.near(path.grown(girth), [&](Entity other) {
        if (other == shooter || !world.can_be_hurt(other)) {
            return;
        }
        const Obstacle shape = world.shape_of(other);
        const auto reached = trace_body(
            {shape.position - Vec3{0, 0, girth}, shape.radius + girth, shape.height + 2 * girth},
            from, heading);
        if (reached && *reached < distance) {
            distance = *reached;
            shot = {HitscanResult::Result::body, other, {}};
        }
    });
    shot.point = from + heading * (shot.result == HitscanResult::Result::nothing
                                       ? range
                                       : std::max(distance - stand_off, 0.0));
    return shot;
}

void shoot_lines(World& world, Entity shooter, Vec3 from, Vec3 to) {
    touch_lines(world, shooter, from, to + unit(to - from) * (stand_off + 1), Touch::shoot);
}

bool is_flesh(const World& world, Entity entity) {
    return world.info_of(entity).role != Role::barrel;
}

/// Barrels and voodoo dolls are the mapper's machinery, and go along the floor as they do in Doom.
void push(World& world, Entity target, Vec3 from, int damage, bool lifts) {
    const auto* motion = world.entities.find<Motion>(target);
    if (motion == nullptr) {
        return;
    }
    const ThingInfo& info = world.info_of(target);
    const double speed = std::min(damage * world.rules.tuning.knockback / info.mass,
                                  world.rules.tuning.movement.top_speed);
    const Vec3 away = world.center_of(target) - from;
    if (motion->grounded && (info.doll || info.role == Role::barrel)) {
        impel(world, target, {unit(away.xy()) * speed, 0});
    } else {
        impel(world, target,
              (motion->grounded && !lifts ? Vec3{unit(away).xy(), 0} : unit(away)) * speed);
    }
}

void hurt(World& world, Entity target, const Hit& hit) {
    if (!world.can_be_hurt(target) || hit.damage <= 0) {
        return;
    }
    const bool is_player = world.acts_as_player(target);
    const Entity victim = is_player ? world.player : target;
    auto& stats = world.entities.get<Stats>(victim);
    const int damage =
        is_player ? after_protection(world, target, stats, share_of(world, hit)) : hit.damage;
    if (hit.from) {
        push(world, target, *hit.from, hit.damage, hit.lifts);
    }
    if (damage == 0) {
        return;
    }
    stats.hp -= damage;
    world.entities.get<Render>(victim).hurt_at = world.tick;
    if (is_player) {
        feel_pain(world, target == victim ? hit.from : std::nullopt, damage);
    }
    if (stats.hp <= 0) {
        kill(world, victim, hit.attacker);
        stats.hp = 0;
    } else if (is_player) {
        play_sound(world, victim, StateLabel::pain);
    } else if (world.info_of(victim).role == Role::monster) {
        react_to_damage(world, victim, hit.attacker);
    }
}

} // namespace doom
