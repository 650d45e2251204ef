// Detects the terminal's colour depth and glyph support, from the environment and query replies.
#pragma once

#include "common/locale.hpp"
#include "screen/palette.hpp"
#include "terminal/query_replies.hpp"

namespace agd {

struct Obstacle {
    std::string cause;
    std::string remedy;
};

/// Why the game cannot run in this terminal, or nothing if stdin and stdout are a usable one.
std::optional<Obstacle> obstacle_to_play();

using common::locale_allows_utf8;

/// The AGD_GLYPHS_* set that the locale and TERM allow. A headless run ignores TERM.
std::uint32_t trusted_glyphs(bool headless);

/// The highest colour depth that the terminal is known to have, or mono if NO_COLOR is set.
ColorDepth detected_depth(const QueryReplies& replies);

} // namespace agd
