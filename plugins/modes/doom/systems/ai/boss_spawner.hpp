// The Icon of Sin's monster spawner. It fires spawn cubes, which fly through walls to the spawn
// spots and turn into monsters there.
#pragma once

namespace doom {

/// Fires the cube of the action's model at the next spawn spot.
void spit_cube(World& world, Entity spawner, const StateAction& action);

/// Sets off the explosions around a dying boss brain: at first a volley, and later each the next.
void explode_brain(World& world, Entity self, bool is_first);

void move_cubes(World& world);

} // namespace doom
