#include "systems/ai/monster_ai.hpp"

#include "systems/ai/friends.hpp"
#include "systems/ai/gravity_powers.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/pursuit.hpp"
#include "systems/ai/resurrection.hpp"
#include "systems/ai/senses.hpp"
#include "systems/gravity.hpp"

namespace doom {
namespace {

constexpr double active_sound_chance = 0.012; // of the active sound, in each chase state

/// In each chase state, a monster with a clear shot attacks by a chance that falls with distance.
constexpr double chance_near = 0.25;
constexpr double chance_far = 0.03;
constexpr double chance_range = 500;

/// The chance that a refiring monster, such as a chaingunner, fires on at a target out of sight.
constexpr double blind_fire_chance = 0.1;

bool wants_to_shoot(World& world, Entity self, const MonsterAI& ai) {
    const auto& attack = world.info_of(self).ranged;
    const bool is_stranded =
        world.info_of(self).swim_stride > 0 && world.gravity_of(self) != Gravity::zero_g;
    if (!attack || world.tick < ai.next_attack || is_stranded) {
        return false;
    }
    const double distance = length(world.center_of(ai.target) - world.center_of(self));
    const double base_chance =
        std::lerp(chance_near, chance_far, std::min(distance / chance_range, 1.0));
    // A monster with a minimum range (the revenant) ignores it if the target hovers out of reach.
    const double rise = std::abs(world.center_of(ai.target).z - world.center_of(self).z);
    return (distance >= attack->nearest || rise > world.info_of(self).height) &&
           distance < attack->farthest &&
           world.rng.happens(base_chance * attack->boldness * world.haste()) &&
           sight_of(world, self, ai.target);
}

void begin_attack(World& world, Entity self, MonsterAI& ai, StateLabel label) {
    ai.volleys = 0;
    face_target(world, self);
    set_state_with_sound(world, self, label);
}

/// Whom a sleeping monster gets up for, if anyone. A friend never sleeps.
Entity first_target(const World& world, Entity self) {
    if (world.is_friend(self)) {
        return world.nearest_player(world.shape_of(self).position.xy());
    }
    const Entity player = look_for_players(world, self);
    return player ? player : foe_in_sight(world, self);
}

void chase(World& world, Entity self, MonsterAI& ai) {
    const ThingInfo& info = world.info_of(self);
    // Damage with no attacker can start a chase without a call to `wake`.
    make_follow_gravity(world, self);
    if (world.tick < ai.stunned_until) {
        set_state(world, self, StateLabel::pain);
    } else if (ai.is_friend && !choose_foe(world, self)) {
        pursue(world, self);
    } else if (!world.is_alive(ai.target)) {
        const Entity player = player_in_sight(world, self, true);
        ai.target = player ? player : foe_in_sight(world, self);
        ai.threshold_until = 0;
        if (!ai.target) {
            set_state(world, self, StateLabel::idle);
        }
    } else if (info.can(StateLabel::heal) && resurrect_nearby(world, self)) {
        set_state_with_sound(world, self, StateLabel::heal);
    } else if (is_cast_due(world, self)) {
        begin_cast(world, self);
    } else if (info.melee && can_reach(world, self, ai.target)) {
        begin_attack(world, self, ai,
                     info.can(StateLabel::strike) ? StateLabel::strike : StateLabel::attack);
    } else if (wants_to_shoot(world, self, ai)) {
        begin_attack(world, self, ai, StateLabel::attack);
    } else {
        pursue(world, self);
        if (world.rng.happens(active_sound_chance)) {
            play_sound(world, self, StateLabel::idle);
        }
    }
}

bool keeps_attacking(World& world, Entity self, const MonsterAI& ai) {
    const auto& attack = world.info_of(self).ranged;
    if (attack && attack->charge > 0) {
        return ai.charging;
    }
    return world.is_alive(ai.target) &&
           (sight_of(world, self, ai.target) || world.rng.happens(blind_fire_chance));
}

void attack(World& world, const StateChange& change, MonsterAI& ai) {
    if (change.state->check && !keeps_attacking(world, change.entity, ai)) {
        set_state(world, change.entity, StateLabel::chase);
    } else if (world.is_alive(ai.target) && !ai.charging) {
        face_target(world, change.entity);
        if (change.state->cue) {
            land_attack(world, change.entity);
            const auto rest = static_cast<int>(world.rules.tuning.reaction_ticks / world.haste());
            ai.next_attack = world.tick + world.rng.between(rest, 3 * rest);
        } else if (ai.volleys == 0) {
            build_up_attack(world, change.entity);
        }
    }
}

} // namespace

void think(World& world, const StateChange& change) {
    // Another monster's shot may have changed its state earlier in this tick.
    if (world.entities.get<Actor>(change.entity).label != change.label) {
        return;
    }
    auto& ai = world.entities.get<MonsterAI>(change.entity);
    if (change.label == StateLabel::idle) {
        const bool can_wake = world.info_of(change.entity).can(StateLabel::chase);
        if (const Entity target = can_wake ? first_target(world, change.entity) : Entity{}) {
            wake(world, change.entity, target);
            play_sound(world, change.entity, StateLabel::chase);
        }
    } else if (change.label == StateLabel::chase) {
        chase(world, change.entity, ai);
    } else if (change.label == StateLabel::attack || change.label == StateLabel::strike) {
        attack(world, change, ai);
    } else if (change.label == StateLabel::cast && change.state->cue) {
        finish_cast(world, change.entity);
    }
}

void wake(World& world, Entity monster, Entity target) {
    if (world.info_of(monster).can(StateLabel::chase)) {
        auto& ai = world.entities.get<MonsterAI>(monster);
        ai.target = target;
        ai.next_attack = world.tick + world.rules.tuning.reaction_ticks;
        set_state(world, monster, StateLabel::chase);
        make_follow_gravity(world, monster);
    }
}

void stun(World& world, Entity entity, int ticks) {
    if (!world.is_alive(entity) || world.info_of(entity).role != Role::monster) {
        return;
    }
    auto& ai = world.entities.get<MonsterAI>(entity);
    ai.stunned_until = std::max(ai.stunned_until, world.tick + ticks);
    ai.charging = false;
    if (!world.is_alive(ai.target)) {
        ai.target = world.nearest_player(world.shape_of(entity).position.xy());
    }
    if (world.entities.get<Actor>(entity).label != StateLabel::pain) {
        set_state_with_sound(world, entity, StateLabel::pain);
    }
}

} // namespace doom
