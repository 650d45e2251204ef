// The player's own jetpack: a nozzle and its flame at each side of the view, while it burns.
#pragma once

#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Without `flashes`, the flames are steady and faint.
void draw_jet(const Viewer& viewer, const agd_planes& planes, bool flashes);

} // namespace doom
