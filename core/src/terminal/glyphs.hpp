// Which characters the terminal can be trusted to show, going by the environment.
#pragma once

#include <cstdint>

namespace agd {

/// One of AGD_GLYPHS_*. TERM says nothing about a headless run.
std::uint32_t trusted_glyphs(bool headless);

} // namespace agd
