// Reads maps in Doom's binary format.
#pragma once

#include "map/map.hpp"
#include "wad/wad.hpp"

namespace doom {

/// The names of the maps in the WADs, sorted.
std::vector<std::string> map_names(const Wad& wad);

/// Repairs what it can and lists that in the map's flaws. Throws Failure for the rest.
Map read_wad_map(const Wad& wad, const std::string& name);

} // namespace doom
