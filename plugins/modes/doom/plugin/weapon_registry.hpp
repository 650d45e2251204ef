// Finds the weapon plugins, and lets one take another's place. One that cannot be used is explained
// in the log and left out.
#pragma once

#include "client/player_client.hpp"

namespace doom {

struct WeaponRegistry {
    explicit WeaponRegistry(const agd_host* host);

    std::vector<WeaponPlugin> weapons;
    WeaponLooks looks;
};

} // namespace doom
