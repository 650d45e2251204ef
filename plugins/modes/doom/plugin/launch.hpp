// What the command line asks of the game, and the WADs that this comes to.
#pragma once

#include "game/level.hpp"
#include "plugin/installed_games.hpp"

#include <agdoom/mode.h>

namespace doom {

struct Launch {
    /// Throws Failure.
    explicit Launch(const agd_launch& launch);

    std::filesystem::path iwad;
    std::vector<std::filesystem::path> files;
    bool has_bare_file = false; ///< one that was named with no flag, to be played at once
    std::string warp;
    std::optional<int> slot; ///< to load
    bool replay = false;
    bool headless = false;
    bool check = false;
    LevelSettings settings;
};

/// The IWAD, named or found, and the add-ons over it. Empty if there is no IWAD and none was asked
/// for. Throws Failure.
Wad open_wads(const Launch& launch, std::span<const KnownWad> known, InstalledGames& installed);

} // namespace doom
