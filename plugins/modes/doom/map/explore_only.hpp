// Explore-only maps: those with Hexen's or ZDoom's specials, which agdoom can show but not run.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Opens the doors permanently and clears every special, since the numbers mean other things in
/// Doom. Call after `Map::link`. `dialect` names the map's format in the warning.
void open_for_exploring(Map& map, std::string_view dialect);

} // namespace doom
