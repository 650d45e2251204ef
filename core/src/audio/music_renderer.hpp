// Renders the requested MIDI song into a MusicQueue, with the first music plugin that opens.
#pragma once

#include "audio/music_queue.hpp"
#include "audio/worker.hpp"

#include <agdoom/music.h>

namespace agd {

class MusicRenderer {
public:
    struct Player {
        const agd_music* functions;
        const agd_host* host;
        const PluginModule* suspect = nullptr;
    };

    /// Opens nothing until the first samples are asked for.
    MusicRenderer(MusicQueue& queue, std::vector<Player> players, std::stop_token stop = {});

    /// False once no plugin is left to try. A song that cannot be played is silence.
    bool render(std::size_t frames);

private:
    bool open();
    bool play(std::size_t frames);

    MusicQueue& queue_;
    std::vector<Player> players_; ///< the one in use, then those yet to be tried
    std::stop_token stop_;
    std::shared_ptr<const Song> song_; ///< the song that the plugin was last given
    std::shared_ptr<std::vector<float>> block_;
    std::unique_ptr<Worker> worker_;
};

/// Keeps the queue filled as the mixer drains it. If no plugin works, the thread calls
/// `on_giving_up` and ends.
std::jthread start_music_thread(MusicQueue& queue, std::vector<MusicRenderer::Player> players,
                                std::function<void()> on_giving_up);

} // namespace agd
