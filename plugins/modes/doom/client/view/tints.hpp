// Full-screen tints: palette flashes for damage, pickups and power-ups, and dimming behind text.
#pragma once

#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Without `flashes`, only the steady tints are shown.
void add_tints(const Viewer& viewer, const agd_planes& planes, bool flashes);

void dim_picture(const agd_planes& planes);

/// Whether a power-up's screen effect is on now. With `flashes`, it blinks before it runs out.
bool power_effect_visible(const Viewer& viewer, Power power, bool flashes);

} // namespace doom
