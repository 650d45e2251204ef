// The Icon of Sin's monster spawner. It fires spawn cubes, which fly through walls to the spawn
// spots and turn into monsters there.
#pragma once

#include "systems/actors.hpp"

namespace doom {

void run_spawner(World& world, const StateChange& change);

void move_cubes(World& world);

} // namespace doom
