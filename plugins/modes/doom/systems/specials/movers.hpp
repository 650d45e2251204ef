// Runs moving floors and ceilings: doors, lifts, crushers and the rest.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Null if that plane of the sector is at rest.
Mover* mover_in(World& world, int sector, Plane plane);

/// Starts the action's move toward `goal`. `plane` overrides the action's own plane. Returns null
/// if the plane is already moving.
Mover* start_mover(World& world, int sector, const LineAction& action, Height goal,
                   std::optional<Plane> plane = {});

void change_flat(Map& map, int sector, Plane plane, const FlatChange& change);

/// Reopens a closing door or, if `may_close`, closes one that is waiting open. Returns whether the
/// sector has such an active door.
bool reverse_door(World& world, int sector, bool may_close);

void run_movers(World& world);

} // namespace doom
