// Fits a map to the textures that the WADs have.
#pragma once

#include "map/map.hpp"
#include "wad/graphics.hpp"

namespace doom {

/// A texture or a flat that the WADs lack gives way to one with a like name, and is listed as a
/// flaw. A grate with such a texture loses it.
void replace_missing_textures(Map& map, const Graphics& graphics);

/// Notes the heights of the textures, and the other face of each switch.
void measure_textures(Map& map, const Graphics& graphics);

} // namespace doom
