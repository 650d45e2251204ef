// Reads maps in UDMF, the Universal Doom Map Format, from a TEXTMAP lump.
#pragma once

#include "map/raw_map.hpp"

namespace doom {

/// Throws Failure with a message that the caller prefixes with the map's name.
RawMap read_udmf(std::string_view text);

} // namespace doom
