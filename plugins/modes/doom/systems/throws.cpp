#include "systems/throws.hpp"

#include "systems/ai/monster_ai.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/gravity.hpp"

namespace doom {
namespace {

constexpr double grip = 9; // a carried body's speed is this times its distance from the goal
constexpr int grip_stun_ticks = 12;

bool can_be_moved(const World& world, Entity entity) {
    return !world.is_player(entity) && world.is_alive(entity) &&
           world.has(entity, flag::shootable) &&
           world.entities.find<PhysicsMode>(entity) != nullptr;
}

/// Fall damage. It never kills, and a monster is immune for a while after each fall. Otherwise
/// flipping gravity back and forth would clear the room.
void land_hard(World& world, Entity monster, double speed) {
    const Tuning::Antigravity& tuning = world.rules.tuning.antigravity;
    if (world.tick < world.entities.get<MonsterAI>(monster).stunned_until + tuning.braced_ticks) {
        return;
    }
    const ThingInfo& info = world.info_of(monster);
    const auto spared = static_cast<int>(std::ceil(info.health * tuning.health_spared));
    const auto damage =
        static_cast<int>(std::ceil((speed - tuning.safe_fall) * tuning.fall_damage));
    hurt(world, monster,
         {std::min(damage, world.entities.get<Stats>(monster).hp - std::max(spared, 1))});
    world.sound("OOF", monster);
    stun(world, monster, world.has(monster, flag::no_splash | flag::boss) ? 0 : tuning.stun_ticks);
}

/// Damages a thrown body, and the body or weak wall that it has hit.
void crash(World& world, Entity entity, Vec3 velocity, double lost_speed, Entity thrower) {
    const Vec3 center = world.center_of(entity);
    const auto damage = static_cast<int>(lost_speed * world.rules.tuning.antigravity.crash_damage);
    const double radius = world.entities.get<Body>(entity).radius;
    const HitscanResult shot =
        hitscan(world, entity, center, unit(velocity), 2 * radius, radius + 2);
    world.sound("PUNCH", center);
    damage_wall(world, shot.weak_wall, damage);
    if (shot.body != thrower) {
        hurt(world, shot.body, {damage, thrower, center});
    }
    hurt(world, entity, {damage, thrower});
}

} // namespace

void carry(World& world, Entity entity, Vec3 to) {
    if (!can_be_moved(world, entity)) {
        return;
    }
    make_follow_gravity(world, entity);
    world.entities.get<Motion>(entity) = {(to - world.center_of(entity)) * grip, false};
    auto& mode = world.entities.get<PhysicsMode>(entity);
    mode.thrower = {};
    mode.carried_at = world.tick;
    stun(world, entity, grip_stun_ticks);
}

void hurl(World& world, Entity entity, Vec3 velocity, Entity thrower) {
    if (!can_be_moved(world, entity)) {
        return;
    }
    make_follow_gravity(world, entity);
    world.entities.get<Motion>(entity) = {velocity, false};
    world.entities.get<PhysicsMode>(entity).thrower = thrower;
    stun(world, entity, world.rules.tuning.antigravity.stun_ticks);
}

void apply_impact_damage(World& world, Entity entity, Vec3 velocity, const Move& move) {
    auto& mode = world.entities.get<PhysicsMode>(entity);
    const double safe = world.rules.tuning.antigravity.safe_fall;
    if (const Entity thrower = mode.thrower) {
        const double lost = std::min(length(velocity - move.end.velocity), length(velocity));
        if (lost > safe || length(velocity) < safe) {
            mode.thrower = {};
        }
        if (lost > safe) {
            crash(world, entity, velocity, lost, thrower);
        }
    } else if (mode.follows_gravity && move.end.grounded && move.impact > safe &&
               world.is_alive(entity) && world.info_of(entity).role == Role::monster) {
        land_hard(world, entity, move.impact);
    }
}

} // namespace doom
