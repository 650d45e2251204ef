// The title screen's live backdrop: the first level, without monsters, seen from its most open
// spot.
#pragma once

#include "game/game.hpp"

namespace doom {

std::unique_ptr<Game> make_backdrop(const Content& content, LevelSettings settings);

/// Runs the level's lights and movers for a tick, and turns the view a little.
void tick_backdrop(Game& backdrop);

} // namespace doom
