// The weapon at the lower right of the view, and the crosshair that it points at.
#pragma once

#include "game/level.hpp"
#include "support/art.hpp"

namespace doom {

/// By weapon id.
using WeaponArt = std::map<std::string, support::Art>;

/// The canvas is the view, without the HUD.
void draw_hands(support::Canvas& canvas, const Level& level, const WeaponArt& art);

} // namespace doom
