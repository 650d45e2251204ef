// The crosshair, and the marks on a monster that shots are drawn to.
#pragma once

#include "client/view/camera.hpp"
#include "client/viewer.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

/// `view` is the cells that the camera's picture fills.
void draw_crosshair(support::Canvas& view, const Viewer& viewer, const Camera& camera);

} // namespace doom
