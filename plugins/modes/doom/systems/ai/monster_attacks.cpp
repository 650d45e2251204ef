#include "systems/ai/monster_attacks.hpp"

#include "physics/ballistics.hpp"
#include "physics/trace.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/ai/senses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/missiles.hpp"
#include "systems/combat/splash.hpp"
#include "systems/motion.hpp"

namespace doom {
namespace {

constexpr double blind_error = 22; // degrees of aim error, against partial invisibility
constexpr double flame_ahead = 24; // units from the victim to the arch-vile's fire
constexpr int most_summoned = 21;  // the lost soul limit: alive at once, for each type
constexpr double summoning_gap = 4;
constexpr double glancing = 0.5; // the cosine of the widest deflection that a charge survives

Entity target_of(const World& world, Entity monster) {
    return world.entities.get<MonsterAI>(monster).target;
}

bool is_hard_to_see(const World& world, Entity entity) {
    const auto* player = world.entities.find<Player>(entity);
    return world.info_of(entity).fuzzy || (player != nullptr && player->has(Power::invisibility));
}

/// The vector from a monster's eye to the middle of the visible part of its target.
Vec3 take_aim(World& world, Entity monster) {
    const Entity target = target_of(world, monster);
    Vec3 mark = world.center_of(target);
    if (const auto seen = sight_of(world, monster, target)) {
        mark.z = (seen->bottom + seen->top) / 2;
    }
    const double error = is_hard_to_see(world, target) ? blind_error * world.rng.stray() : 0;
    return turned(mark - monster_eye(world, monster), error);
}

void fire_bullet(World& world, Entity monster, const Attack& attack, Vec3 aim) {
    const Vec3 eye = monster_eye(world, monster);
    // Spread sideways from the aim. Turning about the vertical would not spread a shot straight up.
    const Vec3 sideways{direction(world.entities.get<Transform>(monster).angle).right(), 0};
    const Vec2 error = direction(attack.spread * world.rng.stray());
    const HitscanResult shot =
        hitscan(world, monster, eye, unit(aim * error.x + sideways * error.y), attack.farthest);
    shoot_lines(world, monster, eye, shot.point);
    if (shot.result != HitscanResult::Result::wall && shot.result != HitscanResult::Result::body) {
        return;
    }
    if (!world.is_player(shot.body)) { // on a player, the blood sprite would cover the view
        show_effect(world, shot.body && is_flesh(world, shot.body) ? "blood" : "puff", shot.point);
    }
    hurt(world, shot.body, {world.rng.roll(attack.damage), monster, eye});
}

void charge(World& world, Entity monster, const Attack& attack) {
    const Vec3 toward = world.center_of(target_of(world, monster)) - world.center_of(monster);
    world.entities.get<Motion>(monster).velocity = unit(toward) * attack.charge;
    world.entities.get<MonsterAI>(monster).charging = true;
    world.may_have_charges = true;
}

Vec3 flame_place(const World& world, Entity monster) {
    const Entity victim = target_of(world, monster);
    return world.shape_of(victim).position +
           Vec3{unit(offset_between(world, victim, monster)) * flame_ahead, 0};
}

/// The arch-vile's attack. Breaking its line of sight in time is the only defence.
void archvile_attack(World& world, Entity monster, const Attack& attack) {
    const Entity victim = target_of(world, monster);
    if (!sight_of(world, monster, victim)) {
        return;
    }
    const Vec3 flame = flame_place(world, monster);
    world.sound(attack.sound, flame);
    hurt(world, victim, {world.rng.roll(attack.damage), monster});
    blast(world, flame + Vec3{0, 0, 1}, attack.blast, attack.blast, monster);
    if (const auto* mode = world.entities.find<PhysicsMode>(victim)) {
        const double heft = world.info_of(victim).mass / world.rules.things.player().mass;
        impel(world, victim, {0, 0, up_of(mode->gravity) * attack.toss / heft});
    }
}

void shoot(World& world, Entity monster, const Attack& attack) {
    auto& ai = world.entities.get<MonsterAI>(monster);
    const Vec3 aim = take_aim(world, monster);
    const auto& volley = attack.fan[static_cast<std::size_t>(ai.volleys) % attack.fan.size()];
    ++ai.volleys;
    if (attack.burns != nullptr) {
        archvile_attack(world, monster, attack);
        return;
    }
    world.sound(attack.sound, monster);
    for (int i = 0; i < attack.bullets; ++i) {
        fire_bullet(world, monster, attack, unit(aim));
    }
    if (attack.missile != nullptr) {
        const ThingInfo& info = *attack.missile;
        const double speed = speed_of(world, info);
        const Vec3 velocity =
            lob(aim, speed, pull_on(world, monster_eye(world, monster), info.weight)) * speed;
        for (const double angle : volley) {
            launch_missile(world, info, roll_missile(world, info), {monster, ai.target},
                           monster_eye(world, monster), turned(velocity, angle));
        }
    }
    if (attack.charge > 0) {
        charge(world, monster, attack);
    }
    if (attack.summons != nullptr) {
        summon(world, monster, *attack.summons, world.entities.get<Transform>(monster).angle);
    }
}

int count_living(const World& world, const ThingInfo& info) {
    int count = 0;
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI&) {
        count += &world.info_of(monster) == &info && world.is_alive(monster) ? 1 : 0;
    });
    return count;
}

/// Moves a charging monster for a tick. Returns whether it has hit something.
bool run_charge(World& world, Entity monster, const Attack& attack) {
    const Obstacle body = world.shape_of(monster);
    const Vec3 center = world.center_of(monster);
    const Vec3 heading = unit(world.entities.get<Motion>(monster).velocity);
    const HitscanResult shot =
        hitscan(world, monster, center, heading, attack.charge * tick_seconds + 1, body.radius);
    if (shot.body && dot(world.center_of(shot.body) - center, heading) > 0) {
        hurt(world, shot.body, {world.rng.roll(attack.damage), monster, center});
        return true;
    }
    const Move move = try_move(world, monster, heading * attack.charge);
    world.entities.get<Motion>(monster).velocity = move.end.velocity;
    commit_move(world, monster, move);
    return move.wall >= 0 ||
           dot(unit(world.entities.get<Motion>(monster).velocity), heading) < glancing;
}

} // namespace

void face_target(World& world, Entity monster) {
    world.entities.get<Transform>(monster).angle =
        normal_angle(angle_of(offset_between(world, monster, target_of(world, monster))));
}

void build_up_attack(World& world, Entity monster) {
    const auto& attack = world.info_of(monster).ranged;
    if (attack && attack->burns != nullptr && sight_of(world, monster, target_of(world, monster))) {
        show_effect(world, attack->burns, flame_place(world, monster));
    }
}

void land_attack(World& world, Entity monster) {
    const ThingInfo& info = world.info_of(monster);
    const Entity target = target_of(world, monster);
    const bool striking = world.entities.get<Actor>(monster).label == StateLabel::strike;
    if (info.melee && (striking || !info.can(StateLabel::strike)) &&
        can_reach(world, monster, target)) {
        world.sound(info.melee->sound, monster);
        hurt(world, target,
             {world.rng.roll(info.melee->damage), monster, monster_eye(world, monster)});
    } else if (info.ranged && !striking) {
        shoot(world, monster, *info.ranged);
    }
}

void summon(World& world, Entity parent, const ThingInfo& info, double angle) {
    const Obstacle body = world.shape_of(parent);
    const double distance = world.info_of(parent).radius + info.radius + summoning_gap;
    const Vec3 place = body.position + Vec3{direction(angle) * distance, 0};
    const Space space{world.map, hull_of(world, info)};
    const Gap gap = space.gap_at(body.position, world.entities.get<Transform>(parent).sector);
    if (count_living(world, info) >= most_summoned || !has_room(world, info, place) ||
        space.sweep(body.position, direction(angle) * distance, gap).hit()) {
        return;
    }
    const Entity child = spawn(world, info, place, normal_angle(angle));
    world.entities.get<MonsterAI>(child).is_friend = world.is_friend(parent);
    world.level_stats.kills.total += world.counts_as_kill(child) ? 1 : 0;
    if (const Entity target = target_of(world, parent); world.is_alive(target) && info.ranged) {
        wake(world, child, target);
        set_state(world, child, StateLabel::attack);
    }
}

void run_charges(World& world) {
    if (!std::exchange(world.may_have_charges, false)) {
        return;
    }
    world.entities.each<MonsterAI>([&](Entity monster, MonsterAI& ai) {
        if (!ai.charging) {
            return;
        }
        world.may_have_charges = true;
        const auto& attack = world.info_of(monster).ranged;
        if (!attack || run_charge(world, monster, *attack)) {
            ai.charging = false;
            world.entities.get<Motion>(monster).velocity = {};
        }
    });
}

} // namespace doom
