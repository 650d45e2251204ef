// Draws the weapon in hand from the WADs' own pictures, for one that has no text art to go by.
#pragma once

#include "client/view/texture_cache.hpp"
#include "client/viewer.hpp"

namespace doom {

/// How far the weapon has swung with the player's steps, from -1 to 1.
double weapon_sway(const Viewer& viewer);

/// Does nothing if the weapon is shown in text art.
void draw_held_sprite(const Viewer& viewer, TextureCache& textures, const agd_planes& planes,
                      bool flashes);

} // namespace doom
