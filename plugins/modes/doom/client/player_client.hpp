// All that one player sees and hears of a game. It reads the game, and never changes it.
#pragma once

#include "client/sound/sound_player.hpp"
#include "client/ui/interface.hpp"
#include "client/view/view.hpp"

#include <agdoom/mode.h>

namespace doom {

/// How the weapon plugins look, by their ids.
struct WeaponLooks {
    WeaponArt in_hand;
    std::map<std::string, Image> pickups;
};

class PlayerClient {
public:
    /// `player` counts from 0. The menu's actions also give the game that is shown. Throws Failure.
    PlayerClient(const agd_host* host, MenuActions& actions, std::size_t player, const Wad& wad,
                 const Graphics& graphics, const WeaponLooks& weapons);

    /// Another level or another game has begun.
    void greet_level();

    /// Plays the sounds of the last tick.
    void play_sounds();

    void draw(const agd_frame& frame);

    /// As this player's config has them.
    [[nodiscard]] Controls controls() const;

    Interface& interface() { return interface_; }
    [[nodiscard]] const Interface& interface() const { return interface_; }

private:
    [[nodiscard]] Viewer viewer() const { return {actions_.game().level(), player_}; }

    const agd_host* host_;
    const MenuActions& actions_;
    std::size_t player_;
    View view_;
    Interface interface_;
    SoundPlayer sound_;
};

} // namespace doom
