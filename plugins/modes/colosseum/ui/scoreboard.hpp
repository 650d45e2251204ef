// The text of a fight: the fighters' cards, the choices with their odds, and the log's lines.
#pragma once

#include "ui/arena.hpp"

namespace colosseum {

/// Over the arena, beside the figures.
void draw_cards(GameContext& context, const Page& arena, const Standing& shown);

/// The six moves, and what the chosen one would come to.
void draw_choices(const GameContext& context, const Page& page, const Standing& shown, Move chosen);

/// In the first fight, a word of advice for the round.
void draw_lesson(GameContext& context, const Page& arena, const Standing& shown);

struct LogLine {
    std::string text;
    agd_color color;
};

LogLine log_line_for(GameContext& context, const Event& event);

} // namespace colosseum
