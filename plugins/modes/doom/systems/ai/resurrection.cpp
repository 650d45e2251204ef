#include "systems/ai/resurrection.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/ai/senses.hpp"
#include "systems/motion.hpp"
#include "systems/specials/teleports.hpp"

namespace doom {
namespace {

constexpr double healing_reach = 16; // between the two bodies
constexpr int ticks_between_respawns = 32;
constexpr double respawn_chance = 0.02;

bool lies_still(const World& world, Entity monster) {
    return world.has(monster, flag::corpse) && world.entities.find<Stats>(monster) != nullptr &&
           world.entities.get<Actor>(monster).ticks_left == 0;
}

/// Also takes back the kill, so that the kill count never exceeds the level's total.
void revive(World& world, Entity corpse, bool as_friend) {
    const ThingInfo& info = world.info_of(corpse);
    world.entities.get<Stats>(corpse).hp = info.health;
    resize(world, corpse, info.height);
    Score& kills = world.level_stats.kills;
    const int counted = world.counts_as_kill(corpse) ? 1 : 0;
    set_flags(world, corpse,
              (info.flags & ~flag::friendly) | (as_friend ? flag::friendly : 0) |
                  (flags_of(world, corpse) & flag::ambush));
    Gravity& gravity = physics_of(world, corpse).gravity;
    gravity = info.living_gravity().value_or(gravity);
    world.entities.get<Motion>(corpse) = {};
    ai_of(world, corpse).target = {};
    owner_of(world, corpse) = {};
    kills.found = std::max(kills.found - counted, 0);
    kills.total = std::max(kills.total + (world.counts_as_kill(corpse) ? 1 : 0) - counted, 0);
}

void respawn(World& world, Entity corpse, Vec2 home) {
    const int sector = world.map.sector_at(home);
    if (sector == no_sector) {
        return;
    }
    const Vec3 place{home, world.map.sectors[sector].floor};
    if (!bodies_in(world, {place, world.info_of(corpse).radius, world.info_of(corpse).height})
             .empty()) {
        return;
    }
    auto& transform = world.entities.get<Transform>(corpse);
    show_teleport(world, transform.position);
    show_teleport(world, place);
    revive(world, corpse, world.is_friend(corpse));
    transform = {place, transform.angle, sector};
    world.bodies.update(world.entities, corpse);
    set_state(world, corpse, StateLabel::idle);
}

} // namespace

bool resurrect_nearby(World& world, Entity healer, const std::string& sound) {
    const double reach = world.info_of(healer).radius + healing_reach;
    const Vec3 here = world.shape_of(healer).position;
    Entity found;
    world.corpses.near(Box::around(here.xy(), reach), [&](Entity other) {
        if (!world.entities.alive(other)) {
            return;
        }
        const ThingInfo& info = world.info_of(other);
        const Vec3 place = world.shape_of(other).position;
        if (!found && length(place - here) < reach + info.radius && info.can(StateLabel::raise) &&
            !info.hangs() && lies_still(world, other) &&
            has_room(world, info, resized(world, other, info.height)) &&
            sight_of(world, healer, other)) {
            found = other;
        }
    });
    if (found) {
        world.entities.get<Transform>(healer).angle =
            normal_angle(angle_of(offset_between(world, healer, found)));
        revive(world, found, world.is_friend(healer));
        set_state(world, found, StateLabel::raise);
        world.sound(sound, found);
    }
    return static_cast<bool>(found);
}

void respawn_monsters(World& world) {
    const int delay =
        (world.respawns ? world.rules.tuning.skills.back() : world.difficulty()).respawn_ticks;
    if (delay == 0 || world.tick % ticks_between_respawns != 0) {
        return;
    }
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI& ai) {
        const ThingInfo& info = world.info_of(monster);
        if (info.has(flag::count_kill) && !info.hangs() && lies_still(world, monster) &&
            world.tick - ai.died_at >= delay && world.rng.happens(respawn_chance)) {
            respawn(world, monster, ai.home);
        }
    });
}

} // namespace doom
