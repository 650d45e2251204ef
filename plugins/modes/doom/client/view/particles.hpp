// Draws the particles, each as a small square that is clipped by depth.
#pragma once

#include "client/view/camera.hpp"
#include "client/view/lighting.hpp"
#include "world/world.hpp"

namespace doom {

void draw_particles(const World& world, const Lighting& lighting, const agd_planes& planes,
                    const Camera& camera);

} // namespace doom
