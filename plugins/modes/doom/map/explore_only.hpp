// Maps whose specials are Hexen's or ZDoom's, which this game can show but not run.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Opens the doors of a linked map for good, and takes away every special, since its number would
/// mean something else here. `dialect` goes into a flaw.
void open_for_exploring(Map& map, std::string_view dialect);

} // namespace doom
