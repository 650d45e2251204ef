// Finds the weapon plugins, and lets one take another's place. One that cannot be used is explained
// in the log and left out.
#pragma once

#include "client/ui/weapon_sprite.hpp"
#include "systems/player/arsenal.hpp"
#include "wad/image.hpp"

namespace doom {

struct WeaponRegistry {
    explicit WeaponRegistry(const agd_host* host);

    std::vector<WeaponPlugin> weapons;
    WeaponArt art;
    std::map<std::string, Image> pickups; ///< sprites, by weapon id
};

} // namespace doom
