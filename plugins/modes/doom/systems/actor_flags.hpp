// An entity's flags, and the components that they and its actions call for.
#pragma once

#include "world/world.hpp"

namespace doom {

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

/// Lets an item or a piece of scenery fall and slide, as other bodies do. It starts at rest.
PhysicsMode& give_physics(World& world, Entity entity, Gravity gravity);

} // namespace doom
