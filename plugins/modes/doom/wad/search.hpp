// Finds WADs in the places where Doom players keep them.
#pragma once

#include "wad/known_wads.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace doom {

/// The current folder, DOOMWADDIR, DOOMWADPATH, games/doom and doom under each XDG data folder, and
/// then the games that Steam and GOG have installed.
std::vector<std::filesystem::path> wad_folders();

/// The files that have a known IWAD's file name, in any letter case, sorted by rank and then by the
/// order of the folders. No file is opened.
std::vector<std::filesystem::path> find_iwads(std::span<const std::filesystem::path> folders,
                                              std::span<const KnownWad> known);

/// The other WADs, and the ZIPs that hold one, sorted by name. Of two with one name, the first
/// folder's is taken.
std::vector<std::filesystem::path> find_add_ons(std::span<const std::filesystem::path> folders,
                                                std::span<const KnownWad> known);

/// A bare name that is not in the current folder is looked for in the folders, in any letter case
/// and with or without ".wad" or ".zip". If it is nowhere, the name comes back as it was.
std::filesystem::path locate_wad(const std::filesystem::path& name,
                                 std::span<const std::filesystem::path> folders,
                                 bool is_patch = false);

} // namespace doom
