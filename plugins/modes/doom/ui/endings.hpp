// What is shown at the end of a life, of a level, and of an episode.
#pragma once

#include "ui/screens.hpp"

namespace doom {

/// Draws nothing while the level is being played.
void draw_ending(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                 const KeyGuide& keys);

} // namespace doom
