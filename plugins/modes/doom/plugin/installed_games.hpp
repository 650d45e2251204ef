// The IWADs on this machine, and the player's choice among them, which the config remembers.
#pragma once

#include "client/ui/menu_actions.hpp"

#include <agdoom/host.h>

namespace doom {

/// Each list is built on first use, so that startup does no more disk access than it needs.
class InstalledGames {
public:
    /// `known` must outlive this object. If `remembers` is false, the config's IWAD is ignored.
    InstalledGames(const agd_host* host, std::span<const KnownWad> known, bool remembers)
        : host_(host), known_(known), remembers_(remembers) {}

    /// Calls `locate_wad` with all the search folders.
    std::filesystem::path locate(const std::filesystem::path& name, bool is_patch = false);

    /// The files that have a known IWAD's file name, best first.
    std::span<const std::filesystem::path> iwads();

    /// The other WADs in the search folders, and the ZIPs there that hold one, by name.
    std::span<const std::filesystem::path> add_ons();

    /// The player's choice, if there is one and its file is still there.
    std::optional<std::filesystem::path> chosen();

    /// One entry for each game, however many copies are installed. This opens every IWAD.
    std::span<const GameChoice> choices();

    /// Whether there are two games or more. File names usually decide this, with no file opened.
    bool has_several();

    /// Saves the choice in the config, and asks the core to restart this mode once it quits.
    void choose(const std::filesystem::path& iwad);

private:
    std::span<const std::filesystem::path> folders();

    const agd_host* host_;
    std::span<const KnownWad> known_;
    bool remembers_;
    std::optional<std::vector<std::filesystem::path>> folders_;
    std::optional<std::vector<std::filesystem::path>> iwads_;
    std::optional<std::vector<std::filesystem::path>> add_ons_;
    std::optional<std::vector<GameChoice>> choices_;
};

/// "Doom II", or the name of the file for a game that is not known.
std::string game_name(std::span<const KnownWad> known, const Wad& wad);

} // namespace doom
