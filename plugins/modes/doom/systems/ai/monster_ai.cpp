#include "systems/ai/monster_ai.hpp"

#include "systems/ai/monster_attacks.hpp"
#include "systems/ai/pursuit.hpp"
#include "systems/ai/resurrection.hpp"
#include "systems/ai/senses.hpp"
#include "systems/gravity.hpp"

namespace doom {
namespace {

constexpr double growl_chance = 0.012;

/// Each step, a monster with a clear shot takes it by a chance that falls with distance.
constexpr double eagerness_near = 0.25;
constexpr double eagerness_far = 0.03;
constexpr double eagerness_range = 500;

/// The chance that one which keeps firing does so for another round at a target that it has lost.
constexpr double blind_fire_chance = 0.1;

/// It sticks to a new enemy for this long, whoever else hurts it.
constexpr int grudge_ticks = 8 * ticks_a_second;

bool wants_to_shoot(World& world, Entity self, const Mind& mind) {
    const auto& attack = world.kind_of(self).ranged;
    if (!attack || world.tick < mind.next_attack) {
        return false;
    }
    const double distance = length(world.center_of(mind.target) - world.center_of(self));
    const double eagerness =
        std::lerp(eagerness_near, eagerness_far, std::min(distance / eagerness_range, 1.0));
    // One that would rather come to blows still shoots at a target that hovers out of reach.
    const double rise = std::abs(world.center_of(mind.target).z - world.center_of(self).z);
    return (distance >= attack->nearest || rise > world.kind_of(self).height) &&
           distance < attack->farthest &&
           world.chance.happens(eagerness * attack->boldness * world.difficulty().haste) &&
           sight_of(world, self, mind.target);
}

void begin_attack(World& world, Entity self, Mind& mind, State state) {
    mind.volleys = 0;
    face_target(world, self);
    enter(world, self, state);
}

void chase(World& world, Entity self, Mind& mind) {
    const Kind& kind = world.kind_of(self);
    loosen(world, self); // A wound may have roused it, with nobody to blame.
    if (world.tick < mind.stunned_until) {
        set_state(world, self, State::pain);
    } else if (!world.is_alive(mind.target)) {
        // With its quarrel over, it looks all around for the player.
        const bool sees = world.is_alive(world.player) && sight_of(world, self, world.player);
        mind.target = sees ? world.player : Entity{};
        mind.grudge_until = 0;
        if (!sees) {
            set_state(world, self, State::idle);
        }
    } else if (kind.can(State::heal) && raise_a_corpse(world, self)) {
        enter(world, self, State::heal);
    } else if (kind.melee && can_reach(world, self, mind.target)) {
        begin_attack(world, self, mind, kind.can(State::strike) ? State::strike : State::attack);
    } else if (wants_to_shoot(world, self, mind)) {
        begin_attack(world, self, mind, State::attack);
    } else {
        pursue(world, self);
        if (world.chance.happens(growl_chance)) {
            voice(world, self, State::idle);
        }
    }
}

bool keeps_attacking(World& world, Entity self, const Mind& mind) {
    const auto& attack = world.kind_of(self).ranged;
    if (attack && attack->charge > 0) {
        return mind.charging;
    }
    return world.is_alive(mind.target) &&
           (sight_of(world, self, mind.target) || world.chance.happens(blind_fire_chance));
}

void attack(World& world, const NewStep& step, Mind& mind) {
    if (step.step->check && !keeps_attacking(world, step.entity, mind)) {
        set_state(world, step.entity, State::chase);
    } else if (world.is_alive(mind.target) && !mind.charging) {
        face_target(world, step.entity);
        if (step.step->cue) {
            land_attack(world, step.entity);
            const auto rest =
                static_cast<int>(world.rules.tuning.reaction_ticks / world.difficulty().haste);
            mind.next_attack = world.tick + world.chance.between(rest, 3 * rest);
        } else if (mind.volleys == 0) {
            build_up_attack(world, step.entity);
        }
    }
}

} // namespace

void think(World& world, const NewStep& step) {
    // Another monster's shot may have changed its state earlier in this tick.
    if (world.entities.get<Actor>(step.entity).state != step.state) {
        return;
    }
    auto& mind = world.entities.get<Mind>(step.entity);
    if (step.state == State::idle) {
        if (world.kind_of(step.entity).can(State::chase) && notices_player(world, step.entity)) {
            wake(world, step.entity, world.player);
            voice(world, step.entity, State::chase);
        }
    } else if (step.state == State::chase) {
        chase(world, step.entity, mind);
    } else if (step.state == State::attack || step.state == State::strike) {
        attack(world, step, mind);
    }
}

void wake(World& world, Entity monster, Entity target) {
    if (world.kind_of(monster).can(State::chase)) {
        auto& mind = world.entities.get<Mind>(monster);
        mind.target = target;
        mind.next_attack = world.tick + world.rules.tuning.reaction_ticks;
        set_state(world, monster, State::chase);
        loosen(world, monster);
    }
}

void stun(World& world, Entity entity, int ticks) {
    if (!world.is_alive(entity) || world.kind_of(entity).role != Role::monster) {
        return;
    }
    auto& mind = world.entities.get<Mind>(entity);
    mind.stunned_until = std::max(mind.stunned_until, world.tick + ticks);
    mind.charging = false;
    mind.target = world.is_alive(mind.target) ? mind.target : world.player;
    if (world.entities.get<Actor>(entity).state != State::pain) {
        enter(world, entity, State::pain);
    }
}

void provoke(World& world, Entity monster, Entity attacker) {
    auto& mind = world.entities.get<Mind>(monster);
    // Nobody picks a fight with the one who can raise them.
    const bool avenges = attacker != monster && world.is_alive(attacker) &&
                         !world.kind_of(attacker).can(State::heal) &&
                         (world.tick >= mind.grudge_until || !world.is_alive(mind.target));
    if (avenges && world.entities.get<Actor>(monster).state == State::idle) {
        wake(world, monster, attacker);
    }
    if (avenges) {
        mind.target = attacker;
        mind.grudge_until = world.tick + grudge_ticks;
    }
    if (!mind.charging && world.chance.happens(world.kind_of(monster).pain_chance)) {
        enter(world, monster, State::pain);
    }
}

} // namespace doom
