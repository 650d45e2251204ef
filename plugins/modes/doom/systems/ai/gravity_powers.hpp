// Monsters that work gravity: those that change the level's, and those that pin it around them.
#pragma once

#include "world/world.hpp"

namespace doom {

/// The first time that this is asked starts the monster's clock.
bool is_cast_due(World& world, Entity monster);

/// Warns the players of the gravity that is coming, and starts the monster's `cast` frames.
void begin_cast(World& world, Entity monster);

/// Changes the level's gravity, at the cue of those frames.
void finish_cast(World& world, Entity monster);

/// Shows how far each pinning monster reaches, and which monsters it guards.
void show_pins(World& world);

} // namespace doom
