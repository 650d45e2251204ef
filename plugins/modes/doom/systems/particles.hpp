// Particles, which are too small and too many to be entities: debris, blood, sparks and tracers.
#pragma once

#include "world/world.hpp"

namespace doom {

inline constexpr std::size_t most_particles = 1024;

/// At the limit, the oldest particle is dropped.
void add_particle(World& world, const Particle& particle);

/// Throws particles in random directions from a point.
void spray(World& world, Vec3 from, const Spray& spray);

void move_particles(World& world);

} // namespace doom
