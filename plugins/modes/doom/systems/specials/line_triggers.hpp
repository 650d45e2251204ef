// Triggers linedef specials that are used, crossed or shot. Also checks keys and flips switches.
#pragma once

#include "world/world.hpp"

namespace doom {

enum class Touch : std::uint8_t { use, cross, shoot };

/// Whether this body may set the special off. A player who lacks its key is told so.
bool may_trigger(World& world, const LineSpecial& special, Entity by);

/// Anything but a player or a voodoo doll counts as a monster, even a barrel, a corpse or an item.
/// `side` is the side that the touch comes from: 0 is the front. Returns whether it triggered.
bool trigger_line(World& world, int index, int side, Entity by, Touch touch);

/// Calls `trigger_line` for each line between two points.
void touch_lines(World& world, Entity by, Vec3 from, Vec3 to, Touch touch);

/// The use key: tries the lines straight ahead of the player, at any height.
void use_line_ahead(World& world, Entity player);

/// Resets the repeatable switches whose time is up.
void release_switches(World& world);

/// Sets `Sector::door` on manual doors so that they can be shown as doors, unless that would give
/// away a secret.
void mark_doors(World& world);

} // namespace doom
