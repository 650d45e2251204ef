// Bringing entities into the world, and running their animations.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Gives the entity the components that its role needs.
Entity spawn(World& world, const ThingInfo& info, Vec3 position, double angle = 0);

/// Of its low end. Scenery hangs from the raised ceiling. A target such as Keen stays where it was
/// drawn, since it may have to be shot through a window.
double hanging_height(const ThingInfo& info, const Sector& sector);

/// A map's thing, on its floor or under its ceiling.
Entity place(World& world, const ThingInfo& info, const Thing& thing);

/// A short-lived sprite, such as a puff, with its sound. A kind that is no effect does nothing.
void show_effect(World& world, const ThingInfo* info, Vec3 position);
void show_effect(World& world, std::string_view name, Vec3 position);

/// Starts a state's animation, without the state's sound.
void set_state(World& world, Entity entity, StateLabel label);

/// Plays one of the sounds that the entity has for a state.
void play_sound(World& world, Entity entity, StateLabel label);

/// Both of those.
void enter(World& world, Entity entity, StateLabel label);

struct StateChange {
    Entity entity;
    StateLabel label;
    const State* state;
};

/// Moves every animation on by a tick. Returns the entities that began a new step, which is when
/// monsters think and attacks land.
std::vector<StateChange> animate(World& world);

} // namespace doom
