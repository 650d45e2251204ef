// Each gravity has a light of its own.
#pragma once

#include "client/viewer.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Zero-G is cold and blue. Inverted gravity has a violet light, which is strongest overhead. With
/// `flashes`, a change sweeps outward from the player as a bright wave.
void grade_for_gravity(const Viewer& viewer, const agd_planes& planes, bool flashes);

} // namespace doom
