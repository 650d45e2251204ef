// Colour over the whole picture: for wounds, pickups and power-ups, and behind text.
#pragma once

#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Without `flashes`, only the steady tints are shown.
void add_tints(const Viewer& viewer, const agd_planes& planes, bool flashes);

void dim_picture(const agd_planes& planes);

/// Whether a power's effect is on show. It blinks as the power runs out.
bool shows(const Viewer& viewer, Power power, bool flashes);

} // namespace doom
