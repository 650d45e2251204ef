// The player's weapon sprite, at the lower right of the view, and the crosshair.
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

/// `canvas` is the view's area, without the status bar.
void draw_weapon_sprite(support::Canvas& canvas, const Viewer& viewer, const WeaponArt& art,
                        bool flashes);

} // namespace doom
