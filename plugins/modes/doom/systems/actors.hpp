// Spawns entities: a map's things, what is made in play, and effects.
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

/// The z of a hanging thing's lowest point. Scenery hangs from the raised ceiling. A target such as
/// Commander Keen hangs from the original one, since it may have to be shot through a window.
double hanging_height(const ThingInfo& info, const Sector& sector);

/// Spawns a map thing on its sector's floor or, if it hangs or gravity is inverted, at its ceiling.
Entity place(World& world, const ThingInfo& info, const Thing& thing);

/// Spawns a short-lived sprite, such as a puff, with its sound. Does nothing unless the thing type
/// has the role `effect`, or a patch has made something else of one.
Entity show_effect(World& world, const ThingInfo* info, Vec3 position);
Entity show_effect(World& world, std::string_view name, Vec3 position);

} // namespace doom
