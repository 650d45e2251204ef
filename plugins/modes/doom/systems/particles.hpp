// Specks too small and too many to be entities: debris, drops of blood, sparks and tracers.
#pragma once

#include "world/world.hpp"

namespace doom {

inline constexpr std::size_t most_particles = 1024;

/// At the limit, the oldest makes way.
void add_particle(World& world, const Particle& particle);

/// Throws them every way from a point.
void spray(World& world, Vec3 from, const Spray& spray);

void move_particles(World& world);

} // namespace doom
