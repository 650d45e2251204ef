// Notes what a map uses that the game does not apply, and whether that may make it unwinnable.
#pragma once

#include "info/rules.hpp"
#include "map/map.hpp"

#include <set>

namespace doom {

void note_unknown_specials(Map& map, const Specials& specials);

/// `unknown` has the types of the things that could not be placed.
void note_unknown_things(Map& map, const std::set<int>& unknown, const Rules& rules);

} // namespace doom
