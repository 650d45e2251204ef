// What is shown at the end of a life, of a level, and of an episode.
#pragma once

#include "client/ui/key_guide.hpp"
#include "game/game.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

/// Draws nothing while the level is being played.
void draw_ending(support::Canvas& canvas, const Game& game, const support::Strings& strings,
                 const KeyGuide& keys);

} // namespace doom
