// What the mods add to the game besides tables: their text maps, and where their campaigns start.
#pragma once

#include "info/rules.hpp"
#include "info/weapon_plugin.hpp"
#include "map/map_catalog.hpp"
#include "support/text/mods.hpp"

namespace doom {

/// The mods in play, but for those that are only for the colosseum.
std::vector<support::Mod> mods_for_doom(const agd_host* host);

/// The rules and the weapons must outlive the result. Throws Failure.
TextMaps find_text_maps(const agd_host* host, std::span<const support::Mod> mods,
                        const Rules& rules, std::span<const WeaponPlugin> weapons);

} // namespace doom
