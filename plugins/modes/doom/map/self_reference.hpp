// Self-referencing sectors: those whose lines name the same sector on both sides.
//
// Mappers use them for deep water and invisible bridges. Doom finds what lies outside such a line
// from its nodes. We have none, so it is worked out from the lines around it.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Sets `Side::faces` throughout a map whose grid has been built.
void resolve_self_references(Map& map);

} // namespace doom
