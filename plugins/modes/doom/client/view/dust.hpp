// Dust in the air, which shows what gravity is doing and how fast the player is going.
//
// It hangs in zero-G, falls past in inverted gravity, and streaks at speed. A mote has no state:
// its place comes from its number and the time, in a box that repeats through the whole level.
#pragma once

#include "client/view/camera.hpp"
#include "client/viewer.hpp"

namespace doom {

/// How far the player's speed is beyond a run, from 0 up to 1 at that of a wall kick.
double rush_of(const Viewer& viewer);

void draw_dust(const Viewer& viewer, const agd_planes& planes, const Camera& camera);

} // namespace doom
