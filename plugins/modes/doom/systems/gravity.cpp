#include "systems/gravity.hpp"

#include "systems/actors.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/hitscan.hpp"
#include "systems/combat/wall_damage.hpp"
#include "systems/motion.hpp"
#include "world/viewpoint.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {
namespace {

/// The speeds at which things leave the ground when their gravity changes, in units a second. Each
/// thing takes one of them, so that they do not rise as one.
constexpr std::array float_off{22.0, 38.0, 30.0, 46.0};
constexpr double player_float_off = 36;

/// By Gravity.
constexpr std::array gravity_sounds{"GRAVON", "GRAVOF", "GRAVUP"};

constexpr double grip = 9; // a carried body's speed is this times its distance from the goal
constexpr int grip_stun_ticks = 12;

/// A thing that flies ignores the gravity of its place, as does a living monster that has its own.
Gravity gravity_for(const World& world, Entity entity) {
    const ThingInfo& info = world.info_of(entity);
    if (world.has(entity, flag::no_gravity)) {
        return Gravity::zero_g;
    }
    return info.own_gravity && world.is_alive(entity) ? *info.own_gravity
                                                      : world.gravity_around(entity);
}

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

void tell_of_gravity(World& world, Entity player) {
    world.tell(player, fmt::format("gravity_changed.{}", name_of(world.gravity_of(player))),
               brief_message_seconds);
}

/// The items that lie on a floor, or on a ceiling, start to fall as other bodies do.
void loosen_items(World& world, int sector) {
    world.entities.each<Actor>([&](Entity item, const Actor& actor) {
        if (actor.info->role == Role::pickup && world.sector_of(item) == sector &&
            world.entities.find<PhysicsMode>(item) == nullptr &&
            world.shape_of(item).position.z == world.map.sectors[sector].floor) {
            give_physics(world, item, Gravity::normal);
        }
    });
}

void set_level_gravity(World& world, Gravity gravity) {
    world.level_gravity = gravity;
    for (const Entity player : world.players) {
        apply_gravity_to_player(world, player);
    }
}

} // namespace

/// Turning over moves the eye to the other end of the body, and `eye_lag` smooths that jump.
void apply_gravity_to_player(World& world, Entity player) {
    const Gravity gravity = world.gravity_around(player);
    if (gravity == world.gravity_of(player)) {
        return;
    }
    world.news.push_back({.kind = News::Kind::gravity, .subject = player, .gravity = gravity});
    const double eye_before = eye_of(world, player).z;
    const Gravity before = std::exchange(world.entities.get<PhysicsMode>(player).gravity, gravity);
    auto& motion = world.entities.get<Motion>(player);
    if (std::exchange(motion.grounded, false) && gravity == Gravity::zero_g) {
        motion.velocity.z += player_float_off * up_of(before);
    }
    // Where gravity keeps changing, the player has no need to be told each time.
    constexpr int quiet_ticks = 8 * ticks_a_second;
    auto& self = world.entities.get<Player>(player);
    const bool shows_last =
        self.message.ticks_left > 0 && self.message.key.starts_with("gravity_changed.");
    if (std::exchange(self.gravity_changed_at, world.tick) < world.tick - quiet_ticks) {
        tell_of_gravity(world, player);
    } else if (shows_last) {
        self.message = {};
    }
    self.eye_lag += eye_before - eye_of(world, player).z;

    world.sound(gravity_sounds.at(static_cast<std::size_t>(gravity)), world.center_of(player));
}

void change_gravity(World& world, Entity player, Gravity after) {
    if (!world.allows_gravity_switch(world.sector_of(player))) {
        world.tell(player, "message.no_switch", brief_message_seconds);
        world.sound("NOWAY", player);
        return;
    }
    double& fuel = world.entities.get<Stats>(player).fuel;
    const Gravity before = world.level_gravity;
    // Heat makes a switch that is flicked on and off drain the tank faster than any refill.
    const Tuning::Antigravity& tuning = world.rules.tuning.antigravity;
    int& cool_at = world.entities.get<Player>(player).switch_cool_at;
    const double heat = 1.0 * std::max(cool_at - world.tick, 0) / std::max(tuning.cooling_ticks, 1);
    const double cost = before == Gravity::normal ? tuning.fuel * (1 + heat) : 0;
    if (fuel < cost) {
        world.tell(player, fuel < tuning.fuel ? "message.no_fuel" : "message.hot_switch",
                   brief_message_seconds);
        world.sound("NOWAY", player);
        return;
    }
    fuel -= cost;
    cool_at =
        before == Gravity::normal ? std::max(cool_at, world.tick) + tuning.cooling_ticks : cool_at;
    set_level_gravity(world, after);
    if (world.pinned_at(world.shape_of(player).position.xy())) {
        world.tell(player, "message.pinned");
    } else if (world.map.sectors[world.sector_of(player)].zone.gravity) {
        world.tell(player, fmt::format("gravity_outside.{}", name_of(after)),
                   brief_message_seconds);
    } else {
        tell_of_gravity(world, player);
    }
}

void impose_gravity(World& world, Gravity gravity) {
    world.entities.each<PhysicsMode>([&](Entity entity, const PhysicsMode& mode) {
        if (!mode.clings && !world.info_of(entity).doll) {
            make_follow_gravity(world, entity);
        }
    });
    set_level_gravity(world, gravity);
}

void change_zone(World& world, const LineAction& action, int sector) {
    const bool is_level = sector == no_sector;
    Zone& zone = is_level ? world.map.zone : world.map.sectors[sector].zone;
    const Zone& wanted = action.zone;
    if (wanted == Zone{}) {
        zone = {};
    }
    for (const auto member : {&Zone::jetpack, &Zone::gravity_switch, &Zone::refill}) {
        zone.*member = wanted.*member ? wanted.*member : zone.*member;
    }
    world.map.has_zones = world.map.has_zones || !is_level;
    if (!wanted.gravity) {
        return;
    }
    const Gravity now = is_level ? world.level_gravity : world.gravity_in(sector);
    const Gravity next =
        action.move.toggles && now == *wanted.gravity ? Gravity::normal : *wanted.gravity;
    if (is_level) {
        impose_gravity(world, next);
    } else {
        zone.gravity = next;
        loosen_items(world, sector);
    }
}

void apply_gravity_to_body(World& world, Entity entity, PhysicsMode& mode) {
    if (world.map.has_zones && !mode.clings &&
        world.map.sectors[world.sector_of(entity)].zone.gravity) {
        make_follow_gravity(world, entity);
    }
    if (!mode.follows_gravity) {
        return;
    }
    const Gravity wanted = gravity_for(world, entity);
    if (mode.gravity != wanted) {
        auto& motion = world.entities.get<Motion>(entity);
        motion.velocity.z +=
            motion.grounded ? float_off.at(entity.index % float_off.size()) * up_of(mode.gravity)
                            : 0;
        motion.grounded = false;
        mode.gravity = wanted;
    }
}

void make_follow_gravity(World& world, Entity entity) {
    if (auto* mode = world.entities.find<PhysicsMode>(entity);
        mode != nullptr && !world.is_player(entity)) {
        mode->follows_gravity = true;
    }
}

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
