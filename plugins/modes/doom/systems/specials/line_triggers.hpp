// Lines that do something when they are used, crossed or shot.
#pragma once

#include "world/world.hpp"

namespace doom {

enum class Touch : std::uint8_t { use, cross, shoot };

/// Whatever is not the player or a voodoo doll counts as a monster: a barrel, a corpse or an item.
/// `side` is where the touch comes from: 0 is the front. Returns whether anything came of it.
bool trigger_line(World& world, int index, int side, Entity by, Touch touch);

/// Touches each line between two places.
void touch_lines(World& world, Entity by, Vec3 from, Vec3 to, Touch touch);

/// The player reaches for whatever is straight ahead, at any height.
void use_line_ahead(World& world, Entity player);

/// Lets pressed switches spring back.
void release_switches(World& world);

/// Marks the sectors that a player should see to be doors.
void mark_doors(World& world);

} // namespace doom
