// Complevels: PrBoom's numbers for the engines that a map may have been made for. 0 to 4 are
// releases of Doom, 9 is Boom, 11 is MBF and 21 is MBF21. Without one, a map's own specials decide.
#pragma once

#include "map/map.hpp"

namespace doom {

/// Reads a number, or a name such as "vanilla", "boom", "mbf" or "mbf21".
std::optional<int> read_complevel(std::string_view text);

/// What the COMPLVL lump asks for, if there is one.
std::optional<int> complevel_of(const Wad& wad);

/// Picks Doom's or Boom's movers, and clears the flags that the engine did not know, in which an
/// old editor may have left junk.
void apply_complevel(Map& map, int level);

} // namespace doom
