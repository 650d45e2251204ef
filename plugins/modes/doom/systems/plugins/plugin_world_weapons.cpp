// The part of agd_world that gives a weapon Doom's table of states.

#include "systems/actions/code_pointers.hpp"
#include "systems/plugins/plugin_world.hpp"

#include <algorithm>

namespace doom {

void PluginWorld::offer_states(const WeaponInfo& weapon) {
    constexpr double usual_melee_range = 64;
    constexpr std::array<const char*, ammo_count> stats{"bullets", "shells", "rockets", "cells"};
    states_ = {
        .size = sizeof(agd_states),
        .select = weapon.select,
        .deselect = weapon.deselect,
        .ready = weapon.ready,
        .fire = weapon.fire,
        .flash = weapon.flash,
        .flags = weapon.flags,
        .ammo = weapon.ammo ? stats.at(static_cast<std::size_t>(*weapon.ammo)) : nullptr,
        .ammo_per_shot = weapon.rounds,
        .has_own_ammo_per_shot = weapon.has_own_rounds,
        .bfg_ammo = world_.rules.tuning.misc.bfg_rounds,
        .melee_range = world_.info_of(wielder_).melee_range.value_or(usual_melee_range),
        .get = forward<&PluginWorld::get_state>,
        .thing_name = forward<&PluginWorld::thing_name>,
        .sound_name = forward<&PluginWorld::sound_name>,
        .act = forward<&PluginWorld::act>,
    };
    table_.states = &states_;
}

bool PluginWorld::get_state(std::int32_t number, agd_state_info* info) {
    const State* state = world_.rules.states.find(number);
    if (state == nullptr) {
        return false;
    }
    info->sprite = state->frame.c_str();
    info->is_bright = state->bright;
    info->ticks = state->ticks;
    info->next = std::max(state->next->number, 0);
    info->action = state->action.name.c_str();
    std::ranges::copy(state->misc, info->misc);
    std::ranges::copy(state->args, info->args);
    info->given_args = state->given_args;
    return true;
}

const char* PluginWorld::thing_name(std::int32_t number) {
    const ThingInfo* info = world_.rules.things.dehacked(number);
    return info != nullptr ? info->name.c_str() : "";
}

const char* PluginWorld::sound_name(std::int32_t number) {
    sound_name_ = world_.rules.sounds.numbered(number);
    return sound_name_.c_str();
}

void PluginWorld::act(std::int32_t number) {
    if (const State* state = world_.rules.states.find(number)) {
        run_action(world_, wielder_, *state);
    }
}

} // namespace doom
