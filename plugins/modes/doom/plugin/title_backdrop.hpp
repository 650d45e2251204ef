// The title screen's live backdrop: the first level, without monsters, seen from its most open
// spot.
#pragma once

#include "game/game.hpp"

namespace doom {

std::unique_ptr<Game> make_backdrop(Content content, LevelSettings settings);

/// Runs the level's lights and movers for a tick, and turns the view a little.
/// It comes to rest after a few seconds, so that a title screen left alone sends nothing.
void tick_backdrop(Game& backdrop, int ticks_shown);

/// Whether it needs no more ticks.
bool is_backdrop_asleep(int ticks_shown);

} // namespace doom
