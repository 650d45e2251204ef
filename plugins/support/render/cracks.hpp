// Breakable walls. The cracks in a wall's own picture blur away with distance, so renderers add
// cracks that are always the size of a character.
#pragma once

#include "support/render/sample_quad.hpp"

#include <optional>

namespace support {

/// A cell that shows a breakable wall.
struct Crack {
    char32_t glyph; ///< one of / \ Y X, or 0 where the wall is whole
    agd_color color;
    std::optional<SampleQuad>
        line; ///< the cell's corners, if a line of the wall's picture crosses it
};

/// Calls `draw` on each such cell of a grid that is already drawn, at any samples a cell.
void find_cracks(const agd_planes& planes, const agd_grid& grid,
                 void (*draw)(agd_cell& cell, const Crack& crack));

/// Dark cracks, on a wall made pale enough to show them.
void draw_cracks(const agd_planes& planes, const agd_grid& grid);

} // namespace support
