// Reads maps in Doom's binary format, and in Hexen's.
#pragma once

#include "map/directory.hpp"
#include "map/raw_map.hpp"

namespace doom {

/// Throws Failure, as the functions of a Draft do.
RawMap read_binary_map(const Wad& wad, const MapLumps& lumps);

} // namespace doom
