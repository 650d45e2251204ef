// A loaded weapon plugin.
#pragma once

#include "info/plugin_link.hpp"
#include "info/thing_info.hpp"

#include <agdoom/weapon.h>

#include <vector>

namespace doom {

inline constexpr unsigned weapon_slots = 7;

struct WeaponPlugin : PluginLink {
    /// The weapon's selection and pickup fields, as in agd_weapon. A weapon that replaces another
    /// takes them from that one.
    struct WeaponSlot {
        std::uint32_t flags;
        std::uint32_t number;
        std::uint32_t rank;
        std::uint32_t pickup;
    };

    const agd_weapon* functions = nullptr;
    std::optional<Ammo> ammo = {};
    WeaponSlot slot = {};
    std::vector<WeaponPlugin> replaces = {}; ///< the weapons that this one replaces
};

} // namespace doom
