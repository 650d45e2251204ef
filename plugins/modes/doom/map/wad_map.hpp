// Reads a WAD's map, whatever its format.
#pragma once

#include "map/directory.hpp"
#include "map/map.hpp"

namespace doom {

// These repair what they can and list that in the map's flaws. They throw Failure for the rest.
Map read_wad_map(const Wad& wad, const MapLumps& lumps);
Map read_wad_map(const Wad& wad, const std::string& name);

} // namespace doom
