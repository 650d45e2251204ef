// Checks the WADs for damaged lumps, and for features of other ports that agdoom ignores.
#pragma once

#include "wad/dehacked.hpp"
#include "wad/graphics.hpp"
#include "wad/map_info.hpp"

namespace doom {

/// Each warning starts with its file's name. Maps are not checked here, and only the PWADs have the
/// contents of their lumps checked.
/// Recorded songs and sounds are opened only if `thorough`.
Flaws check_wads(const Wad& wad, const Graphics& graphics, const Dehacked& dehacked,
                 const MapInfos& infos, bool thorough);

} // namespace doom
