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
constexpr double burst_spread = 200; // units to any side, for the boss brain's explosions
constexpr double blast_rise = 5;     // of a barrel's explosion above its base

void drop_loot(World& world, Entity corpse) {
    const ThingInfo* loot = world.info_of(corpse).drops;
    if (loot == nullptr) {
        return;
    }
    const Entity item = spawn(world, *loot, world.entities.get<Transform>(corpse).position);
    world.entities.get<Actor>(item).dropped = true;
    world.entities.add(item, Motion{});
    world.entities.add(item, PhysicsMode{.follows_gravity = true});
}

void count_streak(World& world, Entity player) {
    auto& self = world.entities.get<Player>(player);
    self.streak = world.tick - self.killed_at <= streak_ticks ? self.streak + 1 : 1;
    self.killed_at = world.tick;
}

void burst(World& world, Entity corpse, const ThingInfo& info) {
    for (int i = 1; i <= info.burst_count; ++i) {
        if (info.bursts_into->role == Role::monster) {
            const double angle = world.entities.get<Transform>(corpse).angle;
            summon(world, corpse, *info.bursts_into, angle + 360.0 * i / (info.burst_count + 1));
        } else {
            const Vec3 offset{world.rng.stray(), world.rng.stray(), world.rng.stray()};
            show_effect(world, info.bursts_into, world.center_of(corpse) + offset * burst_spread);
        }
    }
}

bool is_last_of_its_kind(const World& world, const ThingInfo& info) {
    bool is_last = true;
    world.entities.each<MonsterAI>([&](Entity other, const MonsterAI&) {
        is_last = is_last && (&world.info_of(other) != &info || !world.is_alive(other));
    });
    return is_last;
}

/// Calls `visit(action, tag)` for each action that a death of this kind sets off now. As in Doom,
/// one for a particular map needs a living player. One for "any" map does not, so the boss brain
/// can end the level for dead players.
void each_due_action(const World& world, const ThingInfo& info, const auto& visit) {
    const auto& own = world.map.boss_actions;
    for (const DeathAction& death : info.death_actions) {
        if ((death.map == "any" ||
             (death.map == world.map.name && !own && world.has_living_player())) &&
            (!death.last_only || is_last_of_its_kind(world, info))) {
            visit(*world.rules.specials.action(death.action), death.tag);
        }
    }
    for (const BossAction& boss : own ? *own : std::span<const BossAction>{}) {
        const LineSpecial* special =
            boss.thing == info.dehacked ? world.rules.specials.line(boss.special) : nullptr;
        if (special != nullptr && world.has_living_player() && is_last_of_its_kind(world, info)) {
            visit(*special->action, boss.tag);
        }
    }
}

} // namespace

void kill(World& world, Entity victim, Entity killer) {
    const ThingInfo& info = world.info_of(victim);
    auto& body = world.entities.get<Body>(victim);
    body.shootable = false;
    world.news.push_back({News::Kind::kill, victim, killer, info.name});
    const bool gibbed = world.entities.get<Stats>(victim).hp < -info.health;
    if (world.is_player(victim)) {
        body.solid = false;
        play_sound(world, victim, gibbed ? StateLabel::gibs : StateLabel::death);
        return;
    }
    set_state_with_sound(
        world, victim, gibbed && info.can(StateLabel::gibs) ? StateLabel::gibs : StateLabel::death);
    world.entities.add(victim, Owner{killer});
    if (info.role != Role::monster) {
        return;
    }
    body.solid = false;
    resize(world, victim, body.height * (info.hangs ? 1 : corpse_share));
    auto& ai = world.entities.get<MonsterAI>(victim);
    ai.charging = false;
    ai.died_at = world.tick;
    make_follow_gravity(world, victim);
    if (world.is_player(killer)) {
        count_streak(world, killer);
    }
    if (gibbed) {
        show_effect(world, "gore", world.center_of(victim));
    }
    world.level_stats.kills.found += world.counts_as_kill(victim) ? 1 : 0;
    drop_loot(world, victim);
}

void run_death_state(World& world, const StateChange& change) {
    const ThingInfo& info = world.info_of(change.entity);
    if (const auto* owner = world.entities.find<Owner>(change.entity);
        change.state->cue && info.blast > 0 && owner != nullptr) {
        spray(world, world.center_of(change.entity), info.spray);
        const Vec3 base = world.shape_of(change.entity).position + Vec3{0, 0, blast_rise};
        blast(world, base, info.blast, info.blast, owner->entity, SplashSource::barrel);
    }
    if (change.state->cue && info.bursts_into != nullptr) {
        burst(world, change.entity, info);
    }
    if (change.state == &info.animation(change.label).states.back()) {
        each_due_action(world, info, [&](const LineAction& action, int tag) {
            act_on_tagged(world, action, tag);
        });
    }
}

bool is_exit_coming(const World& world) {
    bool coming = false;
    world.entities.each<Owner>([&](Entity entity, const Owner&) {
        const auto& actor = world.entities.get<Actor>(entity);
        if (!world.is_alive(entity) && actor.ticks_left > 0) {
            each_due_action(world, *actor.info, [&](const LineAction& action, int /*tag*/) {
                coming = coming || action.is_exit();
            });
        }
    });
    return coming;
}

} // namespace doom
