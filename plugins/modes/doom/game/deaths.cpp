#include "game/deaths.hpp"

#include "game/attacks.hpp"
#include "game/combat.hpp"
#include "game/effects.hpp"
#include "game/motion.hpp"
#include "game/particles.hpp"
#include "game/weight.hpp"

namespace doom {
namespace {

constexpr double corpse_share = 0.25;            // of its living height
constexpr int streak_ticks = 3 * ticks_a_second; // between kills
constexpr double burst_spread = 200;             // units to any side, for effects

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

void bring_consequences(World& world, const Kind& kind) {
    for (const Consequence& consequence : kind.consequences) {
        bool due = consequence.map == "any" || consequence.map == world.map.name;
        world.entities.each<Mind>([&](Entity other, const Mind&) {
            const bool survives = &world.kind_of(other) == &kind && world.is_alive(other);
            due = due && (!consequence.last_only || !survives);
        });
        if (due && world.is_alive(world.player)) {
            affect_tagged(world, *world.rules.specials.effect(consequence.effect), consequence.tag);
        }
    }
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
        blast(world, world.center_of(step.entity), kind.blast, kind.blast, blame->culprit);
    }
    if (step.step->cue && kind.bursts_into != nullptr) {
        burst(world, step.entity, kind);
    }
    if (step.step == &kind.animation(step.state).steps.back()) {
        bring_consequences(world, kind);
    }
}

} // namespace doom
