// Teleporters and telefrags, including Boom's silent and line-to-line teleports.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Finds the teleport destination for each tag. It ignores destinations that are flagged for other
/// skills or for multiplayer only.
void find_teleport_spots(World& world);

/// Where a teleport with this tag leads; null if nowhere.
const Thing* teleport_spot(const World& world, int tag);

/// Teleports a body by the line with this index, and returns whether it went. A player telefrags
/// whatever is at the destination. A monster is blocked instead, except on MAP30.
bool teleport(World& world, Entity traveller, int line, const LineAction::Teleport& options);

/// The same by a plate, which has only a tag.
bool teleport_to_spot(World& world, Entity traveller, int tag);

/// Kills everything that overlaps a body that has just arrived.
void telefrag(World& world, Entity arrival);

/// Spawns teleport fog, with its sound.
void show_teleport(World& world, Vec3 position);

} // namespace doom
