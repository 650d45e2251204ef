// Shades the edges of the map's geometry, like outlines in a comic, so that its shape is readable.
//
// Doom often has a brown wall meet a brown floor, and at its own resolution the change of texture
// shows where. In terminal cells that detail is gone, so the foot of a wall and whatever lies just
// behind a corner are darkened, and the lip of a ledge is brightened.
#pragma once

#include "client/view/camera.hpp"

namespace doom {

/// Call after the map is drawn, and before the sprites.
void shade_edges(const agd_planes& planes, const Camera& camera);

} // namespace doom
