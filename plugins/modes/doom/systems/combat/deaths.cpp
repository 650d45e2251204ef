#include "systems/combat/deaths.hpp"

#include "systems/ai/monster_attacks.hpp"
#include "systems/combat/splash.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/particles.hpp"
#include "systems/specials/line_actions.hpp"

namespace doom {
namespace {

constexpr double corpse_share = 0.25;            // of its living height
constexpr int streak_ticks = 3 * ticks_a_second; // between kills
constexpr double burst_spread = 200;             // units to any side, for effects
constexpr double blast_rise = 5;                 // of a barrel's blast above its base

void drop_loot(World& world, Entity corpse) {
    const Kind* loot = world.kind_of(corpse).drops;
    if (loot == nullptr) {
        return;
    }
    const Entity item = spawn(world, *loot, world.entities.get<Transform>(corpse).position);
    world.entities.get<Actor>(item).dropped = true;
    world.entities.add(item, Motion{});
    world.entities.add(item, PhysicsMode{.loose = true});
}

void count_streak(World& world) {
    auto& player = world.entities.get<Player>(world.player);
    player.streak = world.tick - player.killed_at <= streak_ticks ? player.streak + 1 : 1;
    player.killed_at = world.tick;
}

void burst(World& world, Entity corpse, const Kind& kind) {
    for (int i = 1; i <= kind.burst_count; ++i) {
        if (kind.bursts_into->role == Role::monster) {
            const double angle = world.entities.get<Transform>(corpse).angle;
            summon(world, corpse, *kind.bursts_into, angle + 360.0 * i / (kind.burst_count + 1));
        } else {
            const Vec3 offset{world.chance.stray(), world.chance.stray(), world.chance.stray()};
            show_effect(world, kind.bursts_into, world.center_of(corpse) + offset * burst_spread);
        }
    }
}

/// As in Doom, a boss opens or ends its own map only for a living player. What holds on any map
/// needs none, and so the brain can end a level that has killed the player.
bool is_due(const World& world, const Kind& kind, const Consequence& consequence) {
    bool due = consequence.map == "any" ||
               (consequence.map == world.map.name && world.is_alive(world.player));
    if (due && consequence.last_only) {
        world.entities.each<Mind>([&](Entity other, const Mind&) {
            due = due && (&world.kind_of(other) != &kind || !world.is_alive(other));
        });
    }
    return due;
}

const Effect& effect_of(const World& world, const Consequence& consequence) {
    return *world.rules.specials.effect(consequence.effect);
}

} // namespace

void kill(World& world, Entity victim, Entity killer) {
    const Kind& kind = world.kind_of(victim);
    auto& body = world.entities.get<Body>(victim);
    body.shootable = false;
    const bool torn = world.entities.get<Stats>(victim).hp < -kind.health;
    if (victim == world.player) {
        voice(world, victim, torn ? State::gibs : State::death);
        return;
    }
    enter(world, victim, torn && kind.can(State::gibs) ? State::gibs : State::death);
    world.entities.add(victim, Blame{killer});
    if (kind.role != Role::monster) {
        return;
    }
    body.solid = false;
    resize(world, victim, body.height * (kind.hangs ? 1 : corpse_share));
    auto& mind = world.entities.get<Mind>(victim);
    mind.charging = false;
    mind.died_at = world.tick;
    loosen(world, victim);
    if (killer == world.player) {
        count_streak(world);
    }
    if (torn) {
        show_effect(world, "gore", world.center_of(victim));
    }
    world.tally.kills.found += kind.counted ? 1 : 0;
    drop_loot(world, victim);
}

void go_on_dying(World& world, const NewStep& step) {
    const Kind& kind = world.kind_of(step.entity);
    if (const auto* blame = world.entities.find<Blame>(step.entity);
        step.step->cue && kind.blast > 0 && blame != nullptr) {
        spray(world, world.center_of(step.entity), kind.spray);
        const Vec3 base = world.shape_of(step.entity).position + Vec3{0, 0, blast_rise};
        blast(world, base, kind.blast, kind.blast, blame->culprit, Charge::barrel);
    }
    if (step.step->cue && kind.bursts_into != nullptr) {
        burst(world, step.entity, kind);
    }
    if (step.step == &kind.animation(step.state).steps.back()) {
        for (const Consequence& consequence : kind.consequences) {
            if (is_due(world, kind, consequence)) {
                affect_tagged(world, effect_of(world, consequence), consequence.tag);
            }
        }
    }
}

bool is_exit_coming(const World& world) {
    bool coming = false;
    world.entities.each<Blame>([&](Entity entity, const Blame&) {
        const auto& actor = world.entities.get<Actor>(entity);
        for (const Consequence& consequence : actor.kind->consequences) {
            coming = coming || (!world.is_alive(entity) && actor.ticks_left > 0 &&
                                effect_of(world, consequence).is_exit() &&
                                is_due(world, *actor.kind, consequence));
        }
    });
    return coming;
}

} // namespace doom
