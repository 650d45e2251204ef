// The weapon at the lower right of the view, and the crosshair that it points at.
#pragma once

#include "client/viewer.hpp"
#include "support/ui/art.hpp"

namespace doom {

struct WeaponLook {
    support::Art usual;
    support::Art large; ///< for a large screen
};

/// By weapon id.
using WeaponArt = std::map<std::string, WeaponLook>;

/// The canvas is the view, without the HUD.
void draw_weapon_sprite(support::Canvas& canvas, const Viewer& viewer, const WeaponArt& art,
                        bool flashes);

} // namespace doom
