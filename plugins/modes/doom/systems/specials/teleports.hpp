// Bodies that go from one place to another at once.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Notes where each tag leads. A spot that is only for other skills, or for several players, is
/// not there.
void find_teleport_spots(World& world);

/// Where a teleport with this tag leads; null if nowhere.
const Thing* teleport_spot(const World& world, int tag);

/// By the line with this index. The player kills whoever stands at the far end. A monster does not,
/// and stays where it is.
bool teleport(World& world, Entity traveller, int line, const LineAction::Teleport& manner);

/// Kills whoever else is where this body has just appeared.
void telefrag(World& world, Entity arrival);

/// The flash and the sound of someone coming or going.
void show_teleport(World& world, Vec3 position);

} // namespace doom
