// Checks the WADs for damaged lumps, and for features of other ports that agdoom ignores.
#pragma once

#include "wad/dehacked.hpp"
#include "wad/graphics.hpp"

namespace doom {

/// Each warning starts with its file's name. Maps are not checked here, and only the PWADs have the
/// contents of their lumps checked.
Flaws check_wads(const Wad& wad, const Graphics& graphics, const Dehacked& dehacked);

} // namespace doom
