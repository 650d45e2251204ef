// Reads maps in Doom's binary format, and in Hexen's.
#pragma once

#include "map/directory.hpp"
#include "map/raw_map.hpp"

namespace doom {

/// Throws Failure with a message that the caller prefixes with the map's name.
RawMap read_binary_map(const Wad& wad, const MapLumps& lumps);

} // namespace doom
