// Renders the requested song into a MusicQueue, with the first music plugin for its kind that
// opens.
#pragma once

#include "audio/music_queue.hpp"
#include "audio/worker.hpp"

#include <agdoom/music.h>

#include <array>

namespace agd {

class MusicRenderer {
public:
    struct Player {
        const agd_music* functions;
        const agd_host* host;
        const PluginModule* suspect = nullptr;
    };

    /// Opens nothing until the first samples are asked for.
    MusicRenderer(MusicQueue& queue, const std::vector<Player>& players, std::stop_token stop = {});

    /// False if no plugin is left to try for this kind of song. A song that cannot be played is
    /// silence.
    bool render(std::size_t frames);

private:
    /// What plays one kind of song: MIDI, or recordings.
    struct Backend {
        std::vector<Player> players;      ///< the one in use, then those yet to be tried
        std::shared_ptr<const Song> song; ///< the one that the plugin was last given
        std::shared_ptr<std::vector<float>> block;
        std::unique_ptr<Worker> worker;
    };

    bool open(Backend& backend);
    bool play(Backend& backend, const std::shared_ptr<const Song>& song, std::size_t frames);

    MusicQueue& queue_;
    std::stop_token stop_;
    std::array<Backend, 2> backends_;
};

/// Keeps the queue filled as the mixer drains it. The first time that no plugin works for a song,
/// the thread calls `on_giving_up`.
std::jthread start_music_thread(MusicQueue& queue, std::vector<MusicRenderer::Player> players,
                                std::function<void()> on_giving_up);

} // namespace agd
