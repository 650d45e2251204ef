// The fight's HUD: the fighters' status cards, the tips, and the combat log.
#pragma once

#include "ui/arena.hpp"
#include "ui/widgets.hpp"

namespace colosseum {

/// Draws each fighter's status card over the arena, beside the figure.
void draw_cards(GameContext& context, const Page& arena, const BattleState& shown);

/// Draws the first fight's lesson for this round or, in later ones, the hint for a move that the
/// player has never seen.
void draw_tip(GameContext& context, const Page& arena, const BattleState& shown);

Tag log_line_for(GameContext& context, const Event& event);

} // namespace colosseum
