// The pictures that an add-on shows between its levels and at its end, in place of the 3D view.
#pragma once

#include "client/view/texture_cache.hpp"
#include "game/game.hpp"

#include <agdoom/planes.h>

namespace doom {

/// Fills the planes, if the add-on has a picture for this moment. Returns whether it has.
bool draw_backdrop(const Game& game, TextureCache& textures, agd_planes& planes);

/// The monster whose turn it is in a finale's cast call; null at any other time.
const ThingInfo* cast_member(const Game& game);

} // namespace doom
