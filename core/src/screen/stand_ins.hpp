// ASCII characters to take the place of those that draw shapes.
#pragma once

#include <agdoom/cells.h>

#include <cstdint>

namespace agd {

/// The ASCII character most like a cell's block, shade, line, arrow, mark or braille pattern. Any
/// other glyph, such as a letter of any script, is returned as it is.
std::uint32_t ascii_stand_in(const agd_cell& cell);

} // namespace agd
