#include "systems/ai/infighting.hpp"

#include "systems/ai/monster_ai.hpp"

namespace doom {
namespace {

/// A monster keeps a new target for this long, whoever else hurts it.
constexpr int threshold_ticks = 8 * ticks_a_second;

} // namespace

bool is_spared_by_missile(const World& world, Entity victim, Entity shooter) {
    return victim && !world.is_player(victim) && world.entities.alive(shooter) &&
           world.info_of(victim).family == world.info_of(shooter).family;
}

void react_to_damage(World& world, Entity monster, Entity attacker) {
    auto& ai = world.entities.get<MonsterAI>(monster);
    // Monsters never retaliate against an arch-vile.
    const bool avenges = attacker != monster && world.is_alive(attacker) &&
                         !world.info_of(attacker).can(StateLabel::heal) &&
                         !(ai.is_friend && world.is_ally(attacker)) &&
                         (world.tick >= ai.threshold_until || !world.is_alive(ai.target));
    if (avenges && world.entities.get<Actor>(monster).label == StateLabel::idle) {
        wake(world, monster, attacker);
    }
    if (avenges) {
        ai.target = attacker;
        ai.threshold_until = world.tick + threshold_ticks;
    }
    if (!ai.charging && world.rng.happens(world.info_of(monster).pain_chance)) {
        set_state_with_sound(world, monster, StateLabel::pain);
    }
}

} // namespace doom
