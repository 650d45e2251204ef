// ASCII replacements for block, box-drawing, braille and other graphic characters.
#pragma once

#include <agdoom/cells.h>

#include <cstdint>

namespace agd {

/// The ASCII character most like a cell's block, shade, line, arrow, mark or braille pattern. Any
/// other glyph, such as a letter of any script, is returned as it is.
std::uint32_t ascii_replacement(const agd_cell& cell);

/// Likewise for a cell of a picture. A block or a blank becomes a faint character as dense as the
/// cell is bright, so that the picture is legible with or without colour.
agd_cell picture_fallback(const agd_cell& cell);

} // namespace agd
