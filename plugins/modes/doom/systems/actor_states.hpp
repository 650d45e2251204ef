// Puts entities into states. systems/actions runs what those states do.
#pragma once

#include "world/world.hpp"

namespace doom {

/// In ticks, at the level's skill; 0 for a state that lasts for ever.
int duration_of(const World& world, const State& state);

/// Its action runs at the next `run_due_actions`, so that no system is disturbed in the middle of
/// its work. Null or state 0 removes the entity.
void set_state(World& world, Entity entity, const State* state);

/// The first state of one of its animations, without that animation's sound.
void set_state(World& world, Entity entity, StateLabel label);

/// Plays one of the sounds that the entity has for a label.
void play_sound(World& world, Entity entity, StateLabel label);

/// Calls `set_state`, then `play_sound`.
void set_state_with_sound(World& world, Entity entity, StateLabel label);

/// The state whose frame is drawn. A stunned monster is seen in pain.
const State& shown_state(const World& world, Entity entity);

} // namespace doom
