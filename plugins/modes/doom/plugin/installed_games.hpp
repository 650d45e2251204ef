// The IWADs on this machine, and the player's choice among them, which the config remembers.
#pragma once

#include "client/ui/menu_actions.hpp"

#include <agdoom/host.h>

namespace doom {

/// Each list is made at first need, so a launch pays for no more than it uses.
class InstalledGames {
public:
    /// The table must outlive it. Without `remembers`, the choice in the config is passed over.
    InstalledGames(const agd_host* host, std::span<const KnownWad> known, bool remembers)
        : host_(host), known_(known), remembers_(remembers) {}

    /// As `locate_wad` does, in all the places that are searched.
    std::filesystem::path locate(const std::filesystem::path& name);

    /// The files that are named as IWADs are, by rank.
    std::span<const std::filesystem::path> iwads();

    /// The player's choice, if there is one and its file is still there.
    std::optional<std::filesystem::path> chosen();

    /// One for each game, however many copies there are. It opens every IWAD.
    std::span<const GameChoice> choices();

    /// Whether there are two choices or more. It seldom needs to open a file.
    bool has_several();

    /// Remembers the choice, and asks the core to start this mode again once it quits.
    void choose(const std::filesystem::path& iwad);

private:
    std::span<const std::filesystem::path> folders();

    const agd_host* host_;
    std::span<const KnownWad> known_;
    bool remembers_;
    std::optional<std::vector<std::filesystem::path>> folders_;
    std::optional<std::vector<std::filesystem::path>> iwads_;
    std::optional<std::vector<GameChoice>> choices_;
};

/// "Doom II", or the name of the file for a game that is not known.
std::string game_name(std::span<const KnownWad> known, const Wad& wad);

} // namespace doom
