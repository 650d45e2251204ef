// The sharpest picture that cells can give. Each cell's samples are split into the two colours that
// fit them best, and drawn with the block glyph of that shape.
#pragma once

#include <agdoom/host.h>
#include <agdoom/planes.h>

#include <cstdint>

namespace support {

/// The rows of the finest blocks that the terminal is known to draw: 2, 3 or 4.
std::uint32_t finest_block_rows(const agd_host* host);

/// The planes must have 1 by 2 samples a cell, for half blocks, or 2 by 2, 3 or 4.
void draw_blocks(const agd_planes& planes, const agd_grid& grid);

} // namespace support
