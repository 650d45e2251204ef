// Reads maps in the Universal Doom Map Format, which is text.
#pragma once

#include "map/raw_map.hpp"

namespace doom {

/// Throws Failure, as the functions of a Draft do.
RawMap read_udmf(std::string_view text);

} // namespace doom
