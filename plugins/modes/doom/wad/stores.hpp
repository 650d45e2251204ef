// Finds the folders in which Steam and GOG have installed id's games.
#pragma once

#include <filesystem>
#include <vector>

namespace doom {

struct StoreRoots {
    std::filesystem::path home;
    std::filesystem::path data_home;      ///< XDG_DATA_HOME
    std::filesystem::path windows_drives; ///< where WSL mounts C: as "c"; empty outside WSL
};

/// Only folders that exist. A game's original WADs come before those of its re-release.
std::vector<std::filesystem::path> store_folders(const StoreRoots& roots);

} // namespace doom
