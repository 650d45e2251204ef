// Moves a player into a level that has been loaded again, after an edit of its files.
#pragma once

#include "game/level.hpp"

namespace doom {

/// Gives a player of a new level what the same player had in an old one, and puts them in the same
/// place if there is room.
void carry_over(const Level& from, Level& to, std::size_t index);

} // namespace doom
