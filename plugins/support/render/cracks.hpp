// Draws cracks on breakable walls. The cracks in the wall's texture blur away with distance, so
// renderers add crack glyphs, which are always one cell in size.
#pragma once

#include "support/render/sample_quad.hpp"

#include <optional>

namespace support {

/// A cell that shows a breakable wall.
struct Crack {
    char32_t glyph; ///< one of / \ Y X, or 0 where the wall is whole
    agd_color color;
    std::optional<SampleQuad>
        line; ///< the cell's corner samples, if a dark line in the texture crosses the cell
};

/// Calls `draw` on each cell of an already drawn grid that shows a breakable wall. Works with any
/// number of samples per cell.
void find_cracks(const agd_planes& planes, const agd_grid& grid,
                 void (*draw)(agd_cell& cell, const Crack& crack));

/// The default style: dark crack glyphs, on a wall lightened enough to show them.
void draw_cracks(const agd_planes& planes, const agd_grid& grid);

} // namespace support
