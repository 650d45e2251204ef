// A loaded weapon plugin.
#pragma once

#include "info/plugin_link.hpp"
#include "info/thing_info.hpp"
#include "info/weapon_info.hpp"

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
    int ammo_per_shot = 0;

    /// Set where the plugin runs one of Doom's weapons from its states. It then goes by that
    /// weapon's id.
    const WeaponInfo* states = nullptr;
};

} // namespace doom
