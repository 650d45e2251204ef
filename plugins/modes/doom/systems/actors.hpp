// Spawns entities, and runs their state machines.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Creates an entity with the components that its role needs.
Entity spawn(World& world, const ThingInfo& info, Vec3 position, double angle = 0);

/// Adds what follows from an entity's type alone, and so is not saved.
void add_markers(World& world, Entity entity);

/// The z of a hanging thing's lowest point. Scenery hangs from the raised ceiling. A target such as
/// Commander Keen hangs from the original one, since it may have to be shot through a window.
double hanging_height(const ThingInfo& info, const Sector& sector);

/// Lets an item or a piece of scenery fall and slide, as other bodies do. It starts at rest.
PhysicsMode& give_physics(World& world, Entity entity, Gravity gravity);

/// Spawns a map thing on its sector's floor or, if it hangs or gravity is inverted, at its ceiling.
Entity place(World& world, const ThingInfo& info, const Thing& thing);

/// Spawns a short-lived sprite, such as a puff, with its sound. Does nothing unless the thing type
/// has the role `effect`.
void show_effect(World& world, const ThingInfo* info, Vec3 position);
void show_effect(World& world, std::string_view name, Vec3 position);

/// Starts a label's animation, without the label's sound.
void set_state(World& world, Entity entity, StateLabel label);

/// Plays one of the sounds that the entity has for a label.
void play_sound(World& world, Entity entity, StateLabel label);

/// Calls `set_state`, then `play_sound`.
void set_state_with_sound(World& world, Entity entity, StateLabel label);

struct StateChange {
    Entity entity;
    StateLabel label;
    const State* state;
};

/// Advances every animation by a tick. Returns the entities that entered a new state, which is when
/// monsters think and attacks land.
std::vector<StateChange> animate(World& world);

} // namespace doom
