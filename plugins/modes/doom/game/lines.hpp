// Lines that do something when they are used, crossed or shot.
#pragma once

#include "game/world.hpp"

namespace doom {

/// What is not alive can only drift over a line, which sets off nothing but a teleport.
enum class Touch : std::uint8_t { use, cross, drift, shoot };

/// `side` is where the touch comes from: 0 is the front. Returns whether anything came of it.
bool trigger_line(World& world, int index, int side, Entity by, Touch touch);

/// The player reaches for whatever is straight ahead, at any height.
void use_line_ahead(World& world);

/// Lets pressed switches spring back.
void release_switches(World& world);

/// Marks the sectors that a player should see to be doors.
void mark_doors(World& world);

} // namespace doom
