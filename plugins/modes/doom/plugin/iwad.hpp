// Chooses the IWAD that suits the PWADs or the map to warp to, and checks that it fits.
#pragma once

#include "wad/known_wads.hpp"

#include <optional>

namespace doom {

/// Whether the file is a standalone game. Some add-ons have an IWAD header and some games a PWAD
/// header, so this checks the lumps too. Throws Failure for a file that is damaged or not a WAD.
bool is_whole_game(const WadFile& file, std::span<const KnownWad> known);

/// Returns nullopt for a file that is damaged or has no PLAYPAL. It does not throw, so that one bad
/// IWAD does not keep the player from the others.
std::optional<Wad> open_iwad(const std::filesystem::path& path);

/// Picks from `iwads`, which is in order of preference. The IWAD should have the map `warp`, or
/// maps named in the PWADs' style (ExMy or MAPxx). Of several such, this picks the one that the
/// PWADs were most likely made for; if none fits, the first. `add_ons` and `warp` may be empty.
std::filesystem::path choose_iwad(std::span<const std::filesystem::path> iwads,
                                  std::span<const KnownWad> known, const Wad& add_ons,
                                  std::string_view warp);

/// Throws Failure, saying what is needed, if the first file is not a Doom IWAD, or if the PWADs'
/// maps are all for Doom II and the IWAD is Doom, or the reverse.
void require_fitting_iwad(const Wad& wad);

} // namespace doom
