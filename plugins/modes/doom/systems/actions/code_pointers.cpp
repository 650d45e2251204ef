#include "systems/actions/code_pointers.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/ai/boss_spawner.hpp"
#include "systems/ai/gravity_powers.hpp"
#include "systems/ai/monster_ai.hpp"
#include "systems/ai/monster_attacks.hpp"
#include "systems/combat/bfg_spray.hpp"
#include "systems/combat/deaths.hpp"
#include "systems/combat/missiles.hpp"

namespace doom {
namespace {

constexpr int usual_blast = 128;

/// The actions of a monster that hunts. Returns whether it was one of them.
bool run_hunting_action(World& world, Entity self, const StateAction& action) {
    switch (action.pointer) {
    case CodePointer::look:
        look(world, self);
        return true;
    case CodePointer::vile_chase:
        chase_and_heal(world, self, nullptr, "SLOP");
        return true;
    case CodePointer::face_target:
        face_target(world, self);
        return true;
    case CodePointer::keep_firing:
        check_refire(world, self);
        return true;
    case CodePointer::attack:
    case CodePointer::strike:
    case CodePointer::shoot:
        land_attack(world, self, action);
        return true;
    case CodePointer::light_fire:
        light_fire(world, self, action);
        return true;
    case CodePointer::fire:
        follow_victim(world, self);
        return true;
    case CodePointer::spit:
        spit_cube(world, self, action);
        return true;
    case CodePointer::cast:
        finish_cast(world, self);
        return true;
    case CodePointer::tracer:
        trace_once(world, self);
        return true;
    default:
        return false;
    }
}

/// Those of pain and death.
void run_dying_action(World& world, Entity self, const StateAction& action) {
    const ThingInfo& info = world.info_of(self);
    switch (action.pointer) {
    case CodePointer::pain:
        return play_sound(world, self, StateLabel::pain);
    case CodePointer::scream:
        return play_sound(world, self, StateLabel::death);
    case CodePointer::x_scream:
        return info.sounds_for(StateLabel::gibs).empty() || info.role == Role::player
                   ? world.sound("SLOP", self)
                   : play_sound(world, self, StateLabel::gibs);
    case CodePointer::fall:
        return change_flags(world, self, 0, flag::solid);
    case CodePointer::explode: {
        const int damage = action.model != nullptr ? action.model->blast : usual_blast;
        return explode(world, self, damage, damage);
    }
    case CodePointer::bfg_spray:
        return spray_bfg(world, self);
    case CodePointer::burst:
        return burst(world, self, action.model != nullptr ? *action.model : info);
    case CodePointer::boss_death:
        return run_boss_death(world, self, action);
    case CodePointer::brain_blast:
    case CodePointer::brain_explode:
        return explode_brain(world, self, action.pointer == CodePointer::brain_blast);
    default:
        return;
    }
}

} // namespace

void run_action(World& world, Entity self, const State& state) {
    const StateAction& action = state.action;
    if (!action.sound.empty()) {
        action.is_loud ? world.sound(action.sound, everywhere)
                       : world.sound(action.sound, world.center_of(self));
    }
    if (action.pointer == CodePointer::chase) {
        chase(world, self);
    } else if (action.pointer >= CodePointer::spawn_object) {
        run_mbf21_action(world, self, state);
    } else if (action.pointer >= CodePointer::detonate) {
        run_mbf_action(world, self, state);
    } else if (!run_hunting_action(world, self, action)) {
        run_dying_action(world, self, action);
    }
}

void jump(World& world, Entity self, int number) {
    if (const State* state = world.rules.states.find(number)) {
        set_state(world, self, state);
    }
}

} // namespace doom
