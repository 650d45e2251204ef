// Which game an add-on or a map's name is for.
#pragma once

#include "wad/known_wads.hpp"

#include <optional>

namespace doom {

/// Some add-ons call themselves IWADs and some games PWADs, so this looks inside. Throws Failure
/// for a file that is damaged or no WAD.
bool is_whole_game(const std::filesystem::path& path, std::span<const KnownWad> known);

/// Nothing for a file that is damaged or has no palette, which must not keep the player from the
/// other games.
std::optional<Wad> open_iwad(const std::filesystem::path& path);

/// The IWAD to play with the add-ons, from a list in order of preference. It has the map `warp`,
/// or maps named as the add-ons' are; of several such, it is the one that the add-ons were most
/// likely made for. If none fits, the first. Both `add_ons` and `warp` may be empty.
std::filesystem::path choose_iwad(std::span<const std::filesystem::path> iwads,
                                  std::span<const KnownWad> known, const Wad& add_ons,
                                  std::string_view warp);

/// Throws Failure, saying what is needed, if the first file is no Doom game, or the add-ons' maps
/// are all for the other one.
void require_fitting_iwad(const Wad& wad);

} // namespace doom
