// One player's client: the 3D view, the UI and the sound. It reads the game, and never changes it.
#pragma once

#include "client/sign_labels.hpp"
#include "client/sound/sound_player.hpp"
#include "client/ui/interface.hpp"
#include "client/view/view.hpp"

#include <agdoom/mode.h>

namespace doom {

/// The weapon plugins' art, by plugin id.
struct WeaponLooks {
    WeaponArt in_hand;
    std::map<std::string, Image> pickups;
};

class PlayerClient {
public:
    /// `player` counts from 0. `actions` also supplies the game to show. Throws Failure.
    PlayerClient(const agd_host* host, MenuActions& actions, std::size_t player, const Wad& wad,
                 const Graphics& graphics, const WeaponLooks& weapons);

    /// Call when a new level or another game has begun.
    void on_new_level();

    /// Plays the sounds of the last tick.
    void play_sounds();

    /// Plays a level's song, until the music next changes by itself.
    void play_song_of(const std::string& level) {
        sound_.music().play_song_of(actions_.game().content().map_catalog, level);
    }

    void draw(const agd_frame& frame);

    /// The turn and look speeds from this player's config.
    [[nodiscard]] Controls controls() const;

    Interface& interface() { return interface_; }
    [[nodiscard]] const Interface& interface() const { return interface_; }

private:
    [[nodiscard]] Viewer viewer() const { return {actions_.game().level(), player_}; }

    const agd_host* host_;
    const MenuActions& actions_;
    std::size_t player_;
    View view_;
    SignLabels sign_labels_;
    Interface interface_;
    SoundPlayer sound_;
};

} // namespace doom
