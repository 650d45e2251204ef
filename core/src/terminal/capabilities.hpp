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

/// The rows of the finest block characters that the terminal draws by itself; see agd_host_display.
/// No probe can tell, since a missing glyph moves the cursor too, so this goes by name and version.
std::uint32_t detected_block_rows(const QueryReplies& replies);

/// Why the terminal cannot show an image that fills `cells`, or "" if it can.
std::string obstacle_to_images(const QueryReplies& replies, Size cells, Size cell_pixels);

} // namespace agd
