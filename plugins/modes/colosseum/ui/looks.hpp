// Maps game state to art: the arena for a stage, and the outfit for a fighter.
#pragma once

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "rules/run.hpp"

namespace colosseum {

Scene arena_of(const Tuning& tuning, int stage);
Outfit outfit_of(const Appearance& appearance);

/// The class's default look, overridden by the equipped items.
Outfit outfit_of(const Run& run);

/// Whether a picture of so many pixels has room for the larger figures.
bool suits_large_figures(int width, int height);

} // namespace colosseum
