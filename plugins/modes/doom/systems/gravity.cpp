#include "systems/gravity.hpp"

#include "systems/actor_flags.hpp"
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

/// A thing that flies ignores the gravity of its place, as does a living monster that has its own.
Gravity gravity_for(const World& world, Entity entity) {
    const ThingInfo& info = world.info_of(entity);
    if (world.has(entity, flag::no_gravity)) {
        return Gravity::zero_g;
    }
    return info.own_gravity && world.is_alive(entity) ? *info.own_gravity
                                                      : world.gravity_around(entity);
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
    world.rules_events.push_back(
        {.kind = RulesEvent::Kind::gravity, .subject = player, .gravity = gravity});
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

} // namespace doom
