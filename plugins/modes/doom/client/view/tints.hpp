// Colour over the whole picture: for wounds, pickups and power-ups, and behind text.
#pragma once

#include "world/world.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Without `flashes`, only the steady tints are shown.
void add_tints(const World& world, const agd_planes& planes, bool flashes);

void dim_picture(const agd_planes& planes);

/// Whether a power's effect is on show. It blinks as the power runs out.
bool shows(const World& world, Power power, bool flashes);

} // namespace doom
