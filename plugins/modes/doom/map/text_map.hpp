// Reads maps drawn as a grid of characters. agdoom.toml(5) describes the format.
#pragma once

#include "map/map.hpp"
#include "support/text/files.hpp"

namespace doom {

/// Throws Failure with the file and the line.
Map read_text_map(const support::TextFile& file);

} // namespace doom
