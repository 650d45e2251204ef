// Doors, lifts, floors and crushers on the move.
#pragma once

#include "game/world.hpp"

namespace doom {

/// Null if the sector is at rest.
Mover* mover_in(World& world, int sector);

/// Starts the effect's travel, to its own goal or to another. Null if the sector is already moving.
/// The result lasts until the next mover starts.
Mover* start_mover(World& world, int sector, const Effect& effect, std::optional<Height> goal = {});

/// Opens a closing door again or, if `may_close`, shuts an open one. Returns whether there is a
/// door on the move there.
bool reverse_door(World& world, int sector, bool may_close);

void run_movers(World& world);

} // namespace doom
