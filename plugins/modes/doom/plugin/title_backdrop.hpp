// The live view behind the title: the first level, empty, from its most open spot.
#pragma once

#include "game/game.hpp"

namespace doom {

std::unique_ptr<Game> make_backdrop(const Content& content, LevelSettings settings);

/// Runs the level's lights and machines, and turns the view a little.
void tick_backdrop(Game& backdrop);

} // namespace doom
