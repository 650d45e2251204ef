// The fight's HUD: the fighters' status cards, the moves with their odds, and the combat log.
#pragma once

#include "ui/arena.hpp"

namespace colosseum {

/// Draws each fighter's status card over the arena, beside the figure.
void draw_cards(GameContext& context, const Page& arena, const BattleState& shown);

/// Draws the six moves, and a preview of the selected move's outcome.
void draw_choices(const GameContext& context, const Page& page, const BattleState& shown,
                  Move chosen);

/// Draws the tutorial tip for this round. Only the first fight has them.
void draw_tutorial(GameContext& context, const Page& arena, const BattleState& shown);

struct LogLine {
    std::string text;
    agd_color color;
};

LogLine log_line_for(GameContext& context, const Event& event);

} // namespace colosseum
