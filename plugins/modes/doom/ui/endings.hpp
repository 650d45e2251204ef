// What is shown at the end of a life, of a level, and of an episode.
#pragma once

#include "game/game.hpp"
#include "support/canvas.hpp"
#include "support/strings.hpp"
#include "ui/key_guide.hpp"

namespace doom {

/// Draws nothing while the level is being played.
void draw_ending(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                 const KeyGuide& keys);

} // namespace doom
