#include "systems/actor_states.hpp"

#include <cmath>
#include <utility>

namespace doom {

int duration_of(const World& world, const State& state) {
    return state.is_fast && state.ticks > 0
               ? static_cast<int>(std::ceil(state.ticks / world.haste()))
               : std::max(state.ticks, 0);
}

void set_state(World& world, Entity entity, const State* state) {
    auto& actor = world.entities.get<Actor>(entity);
    if (state == nullptr || state == world.rules.states.end()) {
        actor.ticks_left = 0;
        actor.is_due = false;
        if (!world.is_player(entity)) {
            world.entities.destroy(entity);
        }
        return;
    }
    actor.state = state;
    actor.ticks_left = duration_of(world, *state);
    if (!std::exchange(actor.is_due, state->acts()) && actor.is_due) {
        world.due.push_back(entity);
    }
}

void set_state(World& world, Entity entity, StateLabel label) {
    set_state(world, entity, world.info_of(entity).start(label));
}

void play_sound(World& world, Entity entity, StateLabel label) {
    const ThingInfo& info = world.info_of(entity);
    const auto& names = info.sounds[static_cast<std::size_t>(label)];
    if (names.empty()) {
        return;
    }
    const bool is_loud = (world.has(entity, flag::loud | flag::boss) &&
                          (label == StateLabel::chase || label == StateLabel::death)) ||
                         info.role == Role::spawner;
    const std::string& name = names[world.rng.below(static_cast<std::uint32_t>(names.size()))];
    if (is_loud) {
        world.sound(name, everywhere, entity.handle());
    } else {
        world.sound(name, entity);
    }
}

void set_state_with_sound(World& world, Entity entity, StateLabel label) {
    set_state(world, entity, label);
    play_sound(world, entity, label);
}

const State& shown_state(const World& world, Entity entity) {
    const auto& actor = world.entities.get<Actor>(entity);
    const auto* ai = world.entities.find<MonsterAI>(entity);
    const bool is_stunned = ai != nullptr && world.tick < ai->stunned_until &&
                            world.is_alive(entity) && actor.info->can(StateLabel::pain) &&
                            !actor.info->start(StateLabel::pain)->frame.empty();
    return is_stunned ? *actor.info->start(StateLabel::pain) : *actor.state;
}

} // namespace doom
