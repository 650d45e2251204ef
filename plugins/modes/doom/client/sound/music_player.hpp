// The music: chooses the song for what is on the screen, and hands it to the core.
#pragma once

#include "client/viewer.hpp"
#include "game/game.hpp"
#include "wad/wad.hpp"

#include <agdoom/ext/audio.h>
#include <agdoom/host.h>

namespace doom {

/// A song by the name that a map or a table gives it: the asset doom/music/NAME.mid, .ogg, .flac or
/// .mp3, or the lump NAME or D_NAME. It is a standard MIDI file or a recording.
std::optional<Bytes> find_named_song(const agd_host* host, const Wad& wad, const std::string& name);

class MusicPlayer {
public:
    /// Throws Failure if music.toml is invalid.
    MusicPlayer(const agd_host* host, const Wad& wad);

    /// Starts the song for the game's current state. A song that is already playing continues, so a
    /// death or a load does not restart it.
    void follow(const Game& game, const Viewer& viewer, bool at_title);

    void play_song_of(const MapCatalog& map_catalog, const std::string& level) {
        play_first_of(songs_for(map_catalog, level), true);
    }

private:
    enum class Scene : std::uint8_t { title, intermission, story, level };

    /// Names of songs, in order of preference.
    using Songs = std::vector<std::string>;

    [[nodiscard]] Songs songs_for(const MapCatalog& map_catalog, const std::string& level) const;
    void play_first_of(const Songs& songs, bool loop);

    const agd_host* host_;
    const agd_host_audio& audio_;
    const Wad& wad_;
    std::map<Scene, Songs> scene_songs_;
    std::map<std::string, Songs> map_songs_;

    std::optional<Scene> scene_;
    std::string level_;
    std::string change_; ///< the song that a music changer has asked for, or ""
    std::string playing_;
};

} // namespace doom
