// What Boom's sectors do to the bodies in them: conveyors, friction, wind, currents and point
// pushers.
#pragma once

#include "world/world.hpp"

namespace doom {

/// Reads the lines that set forces. The scrollers must have been started, since they drive
/// conveyors.
void start_forces(World& world);

/// How the floor under a body takes its feet. A ceiling is always plain.
Footing footing_of(const World& world, Entity entity);

/// Carries, blows, pushes and pulls the bodies.
void run_forces(World& world);

/// Moves players and monsters by the momentum that those have given them.
void run_drifts(World& world);

} // namespace doom
