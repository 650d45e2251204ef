// Self-referencing sectors: those whose linedefs name the same sector on both sides.
//
// Mappers use them for deep water and invisible bridges. Doom finds the sector outside such a
// linedef from its BSP nodes. agdoom has no nodes, so it uses the surrounding linedefs.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Sets `Side::faces` throughout a map whose grid has been built.
void resolve_self_references(Map& map);

} // namespace doom
