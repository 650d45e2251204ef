// Opens the WADs and patches of a launch, and finds the IWAD that they go with.
#pragma once

#include "plugin/installed_games.hpp"
#include "plugin/launch.hpp"
#include "support/text/mods.hpp"

namespace doom {

/// Opens the IWAD, named or found, and then the mods' and the named PWADs. The result is empty if
/// no IWAD was found and no WAD was named. Throws Failure.
Wad open_wads(const agd_host* host, const Launch& launch, std::span<const support::Mod> mods,
              std::span<const KnownWad> known, InstalledGames& installed);

} // namespace doom
