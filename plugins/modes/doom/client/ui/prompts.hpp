// The prompts that a text map shows in its sectors, as the training level does.
#pragma once

#include "client/ui/key_guide.hpp"
#include "client/viewer.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"

namespace doom {

/// Draws the prompt of the player's sector near the top of the view. "{fire}" in a prompt stands
/// for that action's key.
void draw_prompt(support::Canvas& view, const Viewer& viewer, const support::Strings& strings,
                 const KeyGuide& keys);

} // namespace doom
