// Draws the things' sprites over the map, clipped by the depth buffer.
//
// At this resolution a monster in its true colours blends into the wall behind it. So monsters and
// items are drawn brighter than their sector, with a dark outline, and far monsters are tinted red.
#pragma once

#include "client/view/camera.hpp"
#include "client/view/lighting.hpp"
#include "client/view/texture_cache.hpp"
#include "client/viewer.hpp"

namespace doom {

/// `ray_depths` has the depth at which each column's ray ended. With `flashes`, a monster blinks
/// when it is hit.
void draw_sprites(const Viewer& viewer, TextureCache& texture_cache, const Lighting& lighting,
                  const agd_planes& planes, const Camera& camera, std::span<const float> ray_depths,
                  bool flashes);

} // namespace doom
