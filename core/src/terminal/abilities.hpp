// What the terminal can show, going by the environment and by its answers.
#pragma once

#include "screen/palette.hpp"
#include "terminal/answers.hpp"

namespace agd {

/// No locale at all counts as UTF-8. That is usual in a container, whose terminal most likely is.
bool locale_allows_utf8();

/// One of AGD_GLYPHS_*. TERM says nothing about a headless run.
std::uint32_t trusted_glyphs(bool headless);

/// The most colours that it is known to show, or none if NO_COLOR is set.
ColorDepth detected_depth(const Answers& answers);

} // namespace agd
