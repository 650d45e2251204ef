// Draws the plugins' beams, as glowing lines that are clipped by depth.
#pragma once

#include "client/view/camera.hpp"
#include "world/world.hpp"

namespace doom {

void draw_beams(const World& world, const agd_planes& planes, const Camera& camera);

} // namespace doom
