// Which game an add-on or a map's name is for.
#pragma once

#include "wad/wad.hpp"

#include <optional>

namespace doom {

/// Some add-ons call themselves IWADs, so this looks inside. Throws Failure for a damaged IWAD.
bool is_whole_game(const std::filesystem::path& path);

/// Of the IWADs that the add-ons' maps fit, the one that has most of what they use or replace. If
/// they fit none, the first.
std::optional<std::filesystem::path> choose_iwad(std::span<const std::filesystem::path> iwads,
                                                 const Wad& add_ons);

/// The first of the IWADs that has the map, or else the first.
std::optional<std::filesystem::path> iwad_with_map(std::span<const std::filesystem::path> iwads,
                                                   std::string_view map);

/// Throws Failure, saying what is needed, if the first file is no Doom game, or the add-ons' maps
/// are all for the other one.
void require_fitting_iwad(const Wad& wad);

} // namespace doom
