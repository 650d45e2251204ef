// Matches a map's textures and flats against those that the WADs have.
#pragma once

#include "map/map.hpp"
#include "wad/graphics.hpp"

namespace doom {

/// Replaces each missing wall texture with one of a similar name, and lists the missing textures
/// and flats as flaws. A missing masked mid texture is removed instead.
void replace_missing_textures(Map& map, const Graphics& graphics);

/// Fills in `Map::wall_heights` and `Map::switch_partners`.
void measure_textures(Map& map, const Graphics& graphics);

} // namespace doom
