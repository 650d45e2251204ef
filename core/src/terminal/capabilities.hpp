// What the terminal can show, going by the environment and by its answers.
#pragma once

#include "common/locale.hpp"
#include "screen/palette.hpp"
#include "terminal/query_replies.hpp"

namespace agd {

struct Obstacle {
    std::string cause;
    std::string remedy;
};

/// None if stdin and stdout are a terminal that can show the game.
std::optional<Obstacle> obstacle_to_play();

using common::locale_allows_utf8;

/// One of AGD_GLYPHS_*. TERM says nothing about a headless run.
std::uint32_t trusted_glyphs(bool headless);

/// The most colours that it is known to show, or none if NO_COLOR is set.
ColorDepth detected_depth(const QueryReplies& answers);

} // namespace agd
