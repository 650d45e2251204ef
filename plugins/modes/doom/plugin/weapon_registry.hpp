// Finds the weapon plugins, and applies their replacements of one another. An unusable plugin is
// skipped, with the reason in the log.
#pragma once

#include "client/player_client.hpp"

namespace doom {

struct WeaponRegistry {
    explicit WeaponRegistry(const agd_host* host);

    std::vector<WeaponPlugin> weapons;
    WeaponLooks looks;
};

} // namespace doom
