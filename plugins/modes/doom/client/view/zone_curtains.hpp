// Shows the edges of zones, as see-through curtains of light.
#pragma once

#include "client/view/camera.hpp"
#include "client/viewer.hpp"

#include <span>

namespace doom {

/// The colour that stands for a zone, here and on the automap.
agd_color zone_color(const Zone& zone);

/// A curtain has the colour of the place beyond it, and chevrons that point the way that things
/// fall there; with `moves`, they stream that way too. Zero-G has rings instead, and a place where
/// the jetpack or the switch does not work has bars. `ray_depths` is as for sprites.
void draw_zone_curtains(const Viewer& viewer, const agd_planes& planes, const Camera& camera,
                        std::span<const float> ray_depths, bool moves);

} // namespace doom
