// Which of the art stands for a stage or a fighter.
#pragma once

#include "art/figures.hpp"
#include "art/scenery.hpp"
#include "rules/run.hpp"

namespace colosseum {

Scene arena_of(const Tuning& tuning, int stage);
Outfit outfit_of(const Appearance& appearance);

/// The class's own look, under what is worn.
Outfit outfit_of(const Run& run);

/// Whether a picture of so many pixels has room for the larger figures.
bool suits_large_figures(int width, int height);

} // namespace colosseum
