// The last boss's eye, which sends cubes through the walls to hatch monsters on the spawn spots.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void run_spawner(World& world, const StateChange& change);

void move_cubes(World& world);

} // namespace doom
