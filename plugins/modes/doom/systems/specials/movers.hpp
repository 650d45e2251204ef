// Doors, lifts, floors and crushers on the move.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Null if that plane of the sector is at rest.
Mover* mover_in(World& world, int sector, Plane plane);

/// Starts the effect's travel to this goal, on its own plane or on another. Null if that plane is
/// already moving. The result lasts until the next mover starts.
Mover* start_mover(World& world, int sector, const LineAction& action, Height goal,
                   std::optional<Plane> plane = {});

void change_floor(Map& map, int sector, Plane plane, const FloorChange& change);

/// Opens a closing door again or, if `may_close`, shuts an open one. Returns whether there is a
/// door on the move there.
bool reverse_door(World& world, int sector, bool may_close);

void run_movers(World& world);

} // namespace doom
