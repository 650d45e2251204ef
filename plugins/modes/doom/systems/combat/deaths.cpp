#include "systems/combat/deaths.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/actors.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/splash.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/particles.hpp"
#include "systems/specials/line_actions.hpp"

namespace doom {
namespace {

constexpr double corpse_share = 0.25;            // of its living height
constexpr int streak_ticks = 3 * ticks_a_second; // between kills
constexpr double burst_spread = 200; // units to any side, for effects that a thing bursts into
constexpr double blast_rise = 5;     // of a barrel's explosion above its base

void drop_loot(World& world, Entity corpse) {
    const ThingInfo* loot = world.info_of(corpse).drops;
    if (const Entity item = loot != nullptr
                                ? spawn_in_play(world, *loot, world.shape_of(corpse).position, 0)
                                : Entity{}) {
        change_flags(world, item, flag::dropped, 0);
    }
}

void count_streak(World& world, Entity player) {
    auto& self = world.entities.get<Player>(player);
    self.streak = world.tick - self.killed_at <= streak_ticks ? self.streak + 1 : 1;
    self.killed_at = world.tick;
}

bool is_last_of_its_kind(const World& world, Entity self) {
    const ThingInfo* info = &world.info_of(self);
    bool is_last = true;
    world.entities.each<Actor>([&](Entity other, const Actor& actor) {
        is_last = is_last && (actor.info != info || other == self || world.health_of(other) <= 0);
    });
    return is_last;
}

/// Calls `visit(action, tag)` for each action that this death sets off now. As in Doom, one for a
/// particular map needs a living player. One for "any" map does not, so the boss brain can end the
/// level for dead players.
void each_due_action(const World& world, Entity self, const StateAction& action,
                     const auto& visit) {
    const ThingInfo& info = world.info_of(self);
    const auto& own = world.map.boss_actions;
    const auto try_death = [&](const DeathAction& death) {
        if ((death.map == "any" ||
             (death.map == world.map.name && !own && world.has_living_player())) &&
            (!death.last_only || is_last_of_its_kind(world, self))) {
            visit(*world.rules.specials.action(death.action), death.tag);
        }
    };
    for (const DeathAction& death :
         (action.model != nullptr ? *action.model : info).death_actions) {
        if (death.flag == 0) {
            try_death(death);
        }
    }
    for (const DeathAction& death : world.rules.things.boss_deaths()) {
        if (action.model == nullptr && world.has(self, death.flag)) {
            try_death(death);
        }
    }
    for (const BossAction& boss : own ? *own : std::span<const BossAction>{}) {
        const LineSpecial* special =
            boss.thing == info.dehacked ? world.rules.specials.line(boss.special) : nullptr;
        if (special != nullptr && world.has_living_player() && is_last_of_its_kind(world, self)) {
            visit(*special->action, boss.tag);
        }
    }
}

bool touches_a_stranger(const World& world, Entity mine) {
    constexpr double touch = 10; // A monster stops up to a step short of what is in its way.
    Obstacle reach = world.shape_of(mine);
    reach.radius += touch;
    return std::ranges::any_of(bodies_in(world, reach), [&](Entity other) {
        return &world.info_of(other) != &world.info_of(mine) &&
               world.entities.find<PhysicsMode>(other) != nullptr;
    });
}

} // namespace

/// Doom's monsters stay solid until a state lets them fall. Ours let a player by at once.
ThingFlags flags_in_death(const ThingInfo& info, ThingFlags flags) {
    if ((flags & flag::missile) != 0) {
        return flags & ~flag::missile;
    }
    if (!info.is_mortal() && (flags & flag::shootable) == 0) {
        return flags;
    }
    const bool falls =
        info.role == Role::player || (info.role == Role::monster && !info.is_patched);
    const bool stays_aloft =
        (info.table_flags & flag::no_gravity) != 0 && (info.vanishes || info.hangs());
    return (flags | flag::corpse) &
           ~(flag::shootable | flag::floats | flag::skull_fly | (falls ? flag::solid : 0) |
             (stays_aloft ? 0 : flag::no_gravity));
}

void kill(World& world, Entity victim, Entity killer) {
    const ThingInfo& info = world.info_of(victim);
    world.rules_events.push_back({RulesEvent::Kind::kill, victim, killer, info.name});
    const bool gibbed = world.entities.get<Stats>(victim).hp < -info.health;
    set_flags(world, victim, flags_in_death(info, flags_of(world, victim) & ~flag::missile));
    if (world.is_player(victim) && !info.is_patched) {
        play_sound(world, victim, gibbed ? StateLabel::gibs : StateLabel::death);
        return;
    }
    set_state(world, victim,
              gibbed && info.can(StateLabel::gibs) ? StateLabel::gibs : StateLabel::death);
    if (world.is_player(victim)) {
        return;
    }
    if (killer || !info.is_patched) {
        owner_of(world, victim).entity = killer;
    }
    world.level_stats.kills.found += world.counts_as_kill(victim) ? 1 : 0;
    drop_loot(world, victim);
    if (info.role != Role::monster) {
        return;
    }
    resize(world, victim, world.shape_of(victim).height * (info.hangs() ? 1 : corpse_share));
    world.entities.get<MonsterAI>(victim).died_at = world.tick;
    make_follow_gravity(world, victim);
    if (world.is_player(killer)) {
        count_streak(world, killer);
    }
    if (gibbed && !world.has(victim, flag::no_blood)) {
        show_effect(world, "gore", world.center_of(victim));
    }
}

void explode(World& world, Entity self, int damage, double radius) {
    constexpr double widest = 16384;
    const ThingInfo& info = world.info_of(self);
    const auto* payload = world.entities.find<Missile>(self);
    if (payload != nullptr && !payload->has_table_blasts()) {
        return;
    }
    const auto* owner = world.entities.find<Owner>(self);
    const Entity attacker =
        owner != nullptr && owner->entity ? owner->entity : world.target_of(self);
    const bool is_shot = info.has(flag::missile | flag::bounces);
    if (!is_shot) {
        spray(world, world.center_of(self), info.spray);
    }
    blast(world,
          world.shape_of(self).position + Vec3{0, 0, info.has(flag::missile) ? 0 : blast_rise},
          std::clamp(radius, 0.0, widest), std::clamp(damage, 0, most_damage), attacker,
          is_shot ? SplashSource::shot : SplashSource::barrel, self);
}

void burst(World& world, Entity self, const ThingInfo& model) {
    if (model.role == Role::monster) {
        change_flags(world, self, 0, flag::solid);
    }
    for (int i = 1; i <= model.burst_count && model.bursts_into != nullptr; ++i) {
        if (model.bursts_into->role == Role::monster || model.bursts_into->is_patched) {
            const double angle = world.entities.get<Transform>(self).angle;
            summon(world, self, *model.bursts_into, angle + 360.0 * i / (model.burst_count + 1));
        } else {
            const Vec3 offset{world.rng.stray(), world.rng.stray(), world.rng.stray()};
            show_effect(world, model.bursts_into, world.center_of(self) + offset * burst_spread);
        }
    }
}

void run_boss_death(World& world, Entity self, const StateAction& action) {
    if (action.model != nullptr) {
        change_flags(world, self, 0, flag::solid);
    }
    each_due_action(world, self, action,
                    [&](const LineAction& due, int tag) { act_on_tagged(world, due, tag); });
}

bool is_exit_coming(const World& world) {
    constexpr int longest_death = 64; // in states
    bool coming = false;
    world.entities.each<Actor>([&](Entity entity, const Actor& actor) {
        const State* state =
            (actor.flags & flag::corpse) != 0 && actor.ticks_left > 0 ? actor.state->next : nullptr;
        for (int step = 0; state != nullptr && step < longest_death; ++step) {
            if (state->action.pointer == CodePointer::boss_death) {
                each_due_action(world, entity, state->action,
                                [&](const LineAction& action, int /*tag*/) {
                                    coming = coming || action.is_exit();
                                });
            }
            state = state->ticks != State::for_ever ? state->next : nullptr;
        }
    });
    return coming;
}

void set_off_mines(World& world) {
    if (!world.has_touchy) {
        return;
    }
    world.entities.each<Stats>([&](Entity mine, const Stats& stats) {
        // One that has no mind of its own is armed only once it has come to rest.
        const auto* motion = world.entities.find<Motion>(mine);
        const bool is_armed = world.info_of(mine).can(StateLabel::chase) || motion == nullptr ||
                              length(motion->velocity) < 1;
        if (stats.hp > 0 && world.has(mine, flag::touchy) && is_armed &&
            touches_a_stranger(world, mine)) {
            hurt(world, mine, {stats.hp});
        }
    });
}

} // namespace doom
