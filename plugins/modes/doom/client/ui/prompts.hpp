// The prompts that a text map shows in its sectors, as the training level does, and the tips
// at the start of a new game.
#pragma once

#include "client/ui/key_guide.hpp"
#include "client/viewer.hpp"
#include "game/game.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

/// Draws the prompt of the player's sector, or else a tip, near the top of the view. Where keys are
/// guessed, the string with "_guessed" added to the prompt's name follows it.
void draw_prompt(support::Canvas& view, const Game& game, const Viewer& viewer,
                 const support::Strings& strings, const KeyGuide& keys);

} // namespace doom
