#include "systems/ai/monster_attacks.hpp"

#include "physics/ballistics.hpp"
#include "physics/trace.hpp"
#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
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
constexpr double homing_share = 0.5; // the chance that a revenant's missile homes
constexpr double glancing = 0.5;     // the cosine of the widest deflection that a charge survives

constexpr double usual_charge_speed = 700;

bool is_hard_to_see(const World& world, Entity entity) {
    const auto* player = world.entities.find<Player>(entity);
    return world.has(entity, flag::shadow) ||
           (player != nullptr && player->has(Power::invisibility));
}

double charge_speed(const ThingInfo& info) {
    return info.ranged && info.ranged->charge > 0 ? info.ranged->charge : usual_charge_speed;
}

void charge(World& world, Entity self) {
    const Vec3 toward = world.center_of(world.target_of(self)) - world.center_of(self);
    physics_of(world, self);
    world.entities.get<Motion>(self).velocity = unit(toward) * charge_speed(world.info_of(self));
    ai_of(world, self).charging = true;
    world.may_have_charges = true;
}

Vec3 flame_place(const World& world, Entity lighter, Entity victim) {
    return world.shape_of(victim).position +
           Vec3{unit(offset_between(world, victim, lighter)) * flame_ahead, 0};
}

/// The arch-vile's attack. Breaking its line of sight in time is the only defence.
void archvile_attack(World& world, Entity self, const Attack& attack) {
    const Entity victim = world.target_of(self);
    if (!sight_of(world, self, victim)) {
        return;
    }
    const Vec3 flame = flame_place(world, self, victim);
    world.sound(attack.sound, flame);
    hurt(world, victim, {world.rng.roll(attack.damage), self});
    // A patch may leave out the fire, and with it the blast.
    if (!world.info_of(self).is_patched || world.tracer_of(self)) {
        blast(world, flame + Vec3{0, 0, 1}, attack.blast, attack.blast, self);
    }
    if (const auto* mode = world.entities.find<PhysicsMode>(victim)) {
        const double heft = std::abs(world.info_of(victim).mass / world.rules.things.player().mass);
        impel(world, victim, {0, 0, up_of(mode->gravity) * attack.toss / heft});
    }
}

void fire_missiles(World& world, Entity self, const ThingInfo& info, Vec3 aim,
                   std::span<const double> angles) {
    const Vec3 eye = monster_eye(world, self);
    const double speed = speed_of(world, info);
    const Vec3 way = lob(aim, speed, speed > 0 ? pull_on(world, eye, info.weight) : 0);
    for (const double angle : angles) {
        const bool homes = info.homing > 0 && world.rng.happens(homing_share);
        launch_missile(world, info, roll_missile(world, info),
                       {self, homes ? world.target_of(self) : Entity{}}, eye, turned(way, angle),
                       speed);
    }
}

void shoot(World& world, Entity self, const Attack& attack, int volley) {
    if (attack.burns != nullptr) {
        archvile_attack(world, self, attack);
        return;
    }
    const Vec3 aim = aim_from(world, self, monster_eye(world, self));
    if (attack.charge > 0 && world.info_of(self).is_patched &&
        !world.info_of(self).sounds_for(StateLabel::strike).empty()) {
        play_sound(world, self, StateLabel::strike);
    } else {
        world.sound(attack.sound, self);
    }
    for (int i = 0; i < attack.bullets; ++i) {
        fire_bullet(world, self, unit(aim), attack.spread, attack.damage, attack.farthest);
    }
    if (attack.missile != nullptr) {
        fire_missiles(world, self, *attack.missile, aim,
                      attack.fan[static_cast<std::size_t>(volley) % attack.fan.size()]);
    }
    if (attack.charge > 0 && !world.is_player(self)) {
        charge(world, self);
    }
    if (attack.summons != nullptr) {
        summon(world, self, *attack.summons, world.entities.get<Transform>(self).angle);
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
bool run_charge(World& world, Entity monster) {
    const ThingInfo& info = world.info_of(monster);
    const double speed = charge_speed(info);
    const Vec3 center = world.center_of(monster);
    const Vec3 heading = unit(world.entities.get<Motion>(monster).velocity);
    const HitscanResult shot = hitscan(world, monster, center, heading, speed * tick_seconds + 1,
                                       world.shape_of(monster).radius);
    if (shot.body && dot(world.center_of(shot.body) - center, heading) > 0) {
        hurt(world, shot.body, {world.rng.roll(info.damage), monster, center});
        return true;
    }
    const Move move = try_move(world, monster, heading * speed);
    world.entities.get<Motion>(monster).velocity = move.end.velocity;
    commit_move(world, monster, move);
    return move.wall >= 0 ||
           dot(unit(world.entities.get<Motion>(monster).velocity), heading) < glancing;
}

} // namespace

void face_target(World& world, Entity self) {
    if (const Entity target = world.target_of(self);
        world.entities.alive(target) && !world.is_player(self)) {
        world.entities.get<Transform>(self).angle =
            normal_angle(angle_of(offset_between(world, self, target)));
    }
}

Vec3 aim_from(World& world, Entity self, Vec3 from) {
    const Entity target = world.target_of(self);
    Vec3 mark = world.center_of(target);
    if (const auto seen = sight_of(world, self, target)) {
        mark.z = (seen->bottom + seen->top) / 2;
    }
    const double error = is_hard_to_see(world, target) ? blind_error * world.rng.stray() : 0;
    return turned(mark - from, error);
}

void fire_bullet(World& world, Entity self, Vec3 aim, double spread, const Dice& damage,
                 double range) {
    const Vec3 eye = monster_eye(world, self);

    // Spread sideways from the aim. Turning about the vertical would not spread a shot straight up.
    const Vec3 sideways{direction(world.entities.get<Transform>(self).angle).right(), 0};
    const Vec2 error = direction(spread * world.rng.stray());
    const HitscanResult shot =
        hitscan(world, self, eye, unit(aim * error.x + sideways * error.y), range);
    shoot_lines(world, self, eye, shot.point);
    if (shot.result != HitscanResult::Result::wall && shot.result != HitscanResult::Result::body) {
        return;
    }
    if (!world.is_player(shot.body)) { // on a player, the blood sprite would cover the view
        show_effect(world, shot.body && is_flesh(world, shot.body) ? "blood" : "puff", shot.point);
    }
    hurt(world, shot.body, {std::min(world.rng.roll(damage), most_damage), self, eye});
}

void land_attack(World& world, Entity self, const StateAction& action) {
    const ThingInfo& model = action.model != nullptr ? *action.model : world.info_of(self);
    const Entity target = world.target_of(self);
    auto* ai = world.entities.find<MonsterAI>(self);
    if (!world.entities.alive(target) || (ai != nullptr && ai->charging)) {
        return;
    }
    face_target(world, self);
    if (action.pointer != CodePointer::shoot && model.melee && can_reach(world, self, target)) {
        world.sound(model.melee->sound, self);
        hurt(world, target, {world.rng.roll(model.melee->damage), self, monster_eye(world, self)});
    } else if (action.pointer != CodePointer::strike && model.ranged) {
        const int next = ai != nullptr ? ai->volleys++ : 0;
        shoot(world, self, *model.ranged,
              action.volley != StateAction::next_volley ? action.volley : next);
    }
    if (ai != nullptr) {
        const auto rest = static_cast<int>(world.rules.tuning.reaction_ticks / world.haste());
        ai->next_attack = world.tick + world.rng.between(rest, 3 * rest);
    }
}

void light_fire(World& world, Entity self, const StateAction& action) {
    const auto& attack = (action.model != nullptr ? *action.model : world.info_of(self)).ranged;
    const Entity victim = world.target_of(self);
    if (!attack || !world.entities.alive(victim)) {
        return;
    }
    face_target(world, self);
    if (const Entity fire = show_effect(world, attack->burns, flame_place(world, self, victim))) {
        owner_of(world, fire) = {self, victim};
        owner_of(world, self).tracer = fire;
        world.sound("FLAMST", fire);
    }
}

void follow_victim(World& world, Entity fire) {
    const Entity lighter = world.target_of(fire);
    const Entity victim = world.tracer_of(fire);
    if (world.entities.alive(lighter) && world.entities.alive(victim) && !world.is_player(fire) &&
        sight_of(world, lighter, victim)) {
        auto& transform = world.entities.get<Transform>(fire);
        transform.position = flame_place(world, lighter, victim);
        transform.sector = world.sector_of(victim);
        world.bodies.follow(world.entities, fire, transform.position.xy());
    }
}

void summon(World& world, Entity parent, const ThingInfo& info, double angle) {
    const Obstacle body = world.shape_of(parent);
    const double distance = world.info_of(parent).radius + info.radius + summoning_gap;
    const Vec3 place = body.position + Vec3{direction(angle) * distance, 0};
    const Space space{world.map, hull_of(world, info)};
    const Gap gap = space.gap_at(body.position, world.sector_of(parent));
    if ((!info.is_patched && count_living(world, info) >= most_summoned) ||
        (info.has(flag::solid) && !has_room(world, info, place)) ||
        space.sweep(body.position, direction(angle) * distance, gap).hit()) {
        return;
    }
    const Entity child = spawn_in_play(world, info, place, angle);
    if (!child) {
        return;
    }
    if (world.is_friend(parent)) {
        world.level_stats.kills.total -= world.counts_as_kill(child) ? 1 : 0;
        change_flags(world, child, flag::friendly, 0);
    }
    const Entity target = world.target_of(parent);
    if (world.is_alive(target) && info.is_patched) {
        ai_of(world, child).target = target;
        charge(world, child);
    } else if (world.is_alive(target) && info.ranged) {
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
        if (run_charge(world, monster) && std::exchange(ai.charging, false)) {
            const ThingInfo& info = world.info_of(monster);
            world.entities.get<Motion>(monster).velocity = {};
            set_state(world, monster,
                      info.is_patched || !info.can(StateLabel::chase) ? StateLabel::idle
                                                                      : StateLabel::chase);
        }
    });
}

} // namespace doom
