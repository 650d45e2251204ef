// Spawns entities, and puts them into states. systems/actions runs what those states do.
#pragma once

#include "world/world.hpp"

#include <string_view>

namespace doom {

/// Creates an entity in its first state, whose action is not run, as in Doom.
Entity spawn(World& world, const ThingInfo& info, Vec3 position, double angle = 0);

/// As `spawn`, for a thing that another makes in play: it is counted, it can be hit at once, and it
/// falls. Gives no entity past the limits that keep an endless spawner from stopping the game.
Entity spawn_in_play(World& world, const ThingInfo& info, Vec3 position, double angle,
                     Vec3 velocity = {});

/// Adds a thing that was not there at the start to the level's kills or items.
void add_to_totals(World& world, Entity entity);

/// Adds whatever components its role and its flags call for, if it lacks them.
void add_components(World& world, Entity entity);

/// With those that its MonsterAI holds.
ThingFlags flags_of(const World& world, Entity entity);
void set_flags(World& world, Entity entity, ThingFlags flags);
void change_flags(World& world, Entity entity, ThingFlags added, ThingFlags removed);

// Any thing may be given any action. These add what the action needs, unless it is there.
MonsterAI& ai_of(World& world, Entity entity);
Owner& owner_of(World& world, Entity entity);
PhysicsMode& physics_of(World& world, Entity entity);

/// The z of a hanging thing's lowest point. Scenery hangs from the raised ceiling. A target such as
/// Commander Keen hangs from the original one, since it may have to be shot through a window.
double hanging_height(const ThingInfo& info, const Sector& sector);

/// Lets an item or a piece of scenery fall and slide, as other bodies do. It starts at rest.
PhysicsMode& give_physics(World& world, Entity entity, Gravity gravity);

/// Spawns a map thing on its sector's floor or, if it hangs or gravity is inverted, at its ceiling.
Entity place(World& world, const ThingInfo& info, const Thing& thing);

/// Spawns a short-lived sprite, such as a puff, with its sound. Does nothing unless the thing type
/// has the role `effect`, or a patch has made something else of one.
Entity show_effect(World& world, const ThingInfo* info, Vec3 position);
Entity show_effect(World& world, std::string_view name, Vec3 position);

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
