// Doors, lifts and floors on the move, and the bodies that ride them or get in their way.
#pragma once

#include "game/world.hpp"

namespace doom {

/// False if the sector is already moving.
bool start_mover(World& world, int sector, const Travel& travel);

/// Opens a closing door again or, if `may_close`, shuts an open one. Returns whether there is a
/// door on the move there.
bool reverse_door(World& world, int sector, bool may_close);

void run_movers(World& world);

} // namespace doom
