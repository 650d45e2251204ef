#include "systems/ai/infighting.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/ai/monster_ai.hpp"

namespace doom {
namespace {

/// A monster keeps a new target for this long, whoever else hurts it.
constexpr int threshold_ticks = 8 * ticks_a_second;

} // namespace

bool is_spared_by_missile(const World& world, Entity victim, Entity shooter) {
    if (!victim || world.is_player(victim) || !world.entities.alive(shooter) ||
        world.rules.tuning.misc.missiles_hurt_kin) {
        return false;
    }
    const ThingInfo& one = world.info_of(victim);
    const ThingInfo& other = world.info_of(shooter);
    return one.projectile_group || other.projectile_group
               ? one.projectile_group == other.projectile_group && one.projectile_group >= 0
               : one.family == other.family;
}

void react_to_damage(World& world, Entity monster, Entity attacker) {
    MonsterAI& ai = ai_of(world, monster);
    auto& actor = world.entities.get<Actor>(monster);
    const ThingInfo& info = *actor.info;
    const bool is_asleep = actor.state->action.pointer == CodePointer::look ||
                           actor.state == info.start(StateLabel::idle);
    const bool avenges = attacker != monster && world.is_alive(attacker) &&
                         !world.has(attacker, flag::damage_ignored) &&
                         !(info.infighting_group &&
                           info.infighting_group == world.info_of(attacker).infighting_group) &&
                         !(ai.is_friend && world.is_ally(attacker)) &&
                         (world.tick >= ai.threshold_until || !world.is_alive(ai.target) ||
                          world.has(monster, flag::no_threshold));
    ai.chases = info.is_patched ? info.reaction_time : 0;
    if (avenges && is_asleep) {
        wake(world, monster, attacker);
    }
    if (avenges) {
        ai.target = attacker;
        ai.threshold_until = world.tick + threshold_ticks;
    }
    if (!ai.charging && world.rng.happens(info.pain_chance) && info.can(StateLabel::pain)) {
        set_state(world, monster, StateLabel::pain);
        actor.flags |= info.is_patched ? flag::just_hit : 0; // so that it fires back at once
    }
}

} // namespace doom
