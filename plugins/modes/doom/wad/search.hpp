// Finds WADs in the places where Doom players keep them.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace doom {

/// DOOMWADDIR, DOOMWADPATH, then games/doom and doom under each XDG data folder.
std::vector<std::filesystem::path> wad_folders();

/// The known IWADs in any letter case: folder by folder, and the best-known first in each.
std::vector<std::filesystem::path> find_iwads(std::span<const std::filesystem::path> folders);

/// A bare name that is not in the current folder is looked for in the others, in any letter case
/// and with or without ".wad". If it is nowhere, the name comes back as it was.
std::filesystem::path locate_wad(const std::filesystem::path& name,
                                 std::span<const std::filesystem::path> folders);

} // namespace doom
