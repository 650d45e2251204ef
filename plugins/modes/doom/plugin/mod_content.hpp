// What the mods add to the game besides tables: their text maps, and where their campaigns start.
#pragma once

#include "info/rules.hpp"
#include "info/weapon_plugin.hpp"
#include "map/map_catalog.hpp"
#include "support/text/mods.hpp"

namespace doom {

/// The mods in play, but for those that are only for the colosseum. A mod may change Doom with no
/// file of Doom's, by a plugin that it turns on, so every other one counts.
std::vector<support::Mod> mods_for_doom(const agd_host* host);

/// A WAD's map, such as MAP02, that a mod starts at or that one of its maps leads to; or "".
std::string wad_map_named_by(const agd_host* host, std::span<const support::Mod> mods);

/// The rules and the weapons must outlive the result. Throws Failure.
TextMaps find_text_maps(const agd_host* host, std::span<const support::Mod> mods,
                        const Rules& rules, std::span<const WeaponPlugin> weapons);

} // namespace doom
