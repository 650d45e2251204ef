// What covers the view once a level is over: its intermission, story text, the finale, or the
// prompt after a death.
#pragma once

#include "client/ui/key_guide.hpp"
#include "game/game.hpp"
#include "save/records.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

/// Draws nothing while the level is being played.
void draw_ending(support::Canvas& canvas, const Game& game, const Records& records,
                 const support::Strings& strings, const KeyGuide& keys);

} // namespace doom
