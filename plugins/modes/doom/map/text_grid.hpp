// Turns a text map's grid of tiles into sectors, lines and things.
#pragma once

#include "map/map.hpp"
#include "support/text/record.hpp"

namespace doom {

/// What a character of the grid stands for.
struct Tile {
    bool solid = false;
    char32_t room = 0; ///< touching tiles with the same value make one sector
    Sector sector = {};
    TextureId wall = no_texture; ///< the texture of its walls, as seen from the next tiles
    TextureId upper_wall = wall; ///< of those that hang from its ceiling
    unsigned flags = 0;          ///< the Line::Flags of those walls
    int special = 0;             ///< and their linedef special
    int target = 0;
    int precedence = 0; ///< of two open tiles, the higher gives its special to their border
    std::optional<Thing> thing = {};
    bool takes_ground = false; ///< it is only a thing, which stands on the tile that is around it
};

/// It must have the blank, which also stands for all that is outside the grid.
using Legend = std::map<char32_t, Tile>;

/// Reads the keys `grid` and `tile_size`. Throws Failure with the file and the line.
void build_from_grid(const support::Record& root, const Legend& legend, Map& map);

} // namespace doom
