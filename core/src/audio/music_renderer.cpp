#include "audio/music_renderer.hpp"

#include "audio/mixer.hpp"

#include <utility>

namespace agd {
namespace {

/// A large soundfont takes long to load, and nothing is lost by not waiting for it at exit.
constexpr Timeout timeout_with_music{std::chrono::seconds{60}, std::chrono::milliseconds{200}};

/// Music starts after this many samples (200 ms). By then the first video frames are drawn, and a
/// backend with no device has failed.
constexpr std::size_t samples_before_music = 2 * Mixer::rate / 5;
constexpr std::size_t music_samples_ahead = 2 * Mixer::rate / 5;
constexpr std::size_t music_frames_at_once = 2048;

} // namespace

MusicRenderer::MusicRenderer(MusicQueue& queue, const std::vector<Player>& players,
                             std::stop_token stop)
    : queue_(queue), stop_(std::move(stop)) {
    for (const Player& player : players) {
        backends_.at(player.functions->plays_recordings ? 1 : 0).players.push_back(player);
    }
}

bool MusicRenderer::render(std::size_t frames) {
    const std::shared_ptr<const Song> song = queue_.song();
    Backend& backend = backends_.at(song->is_recording ? 1 : 0);
    while (!backend.players.empty() && !stop_.stop_requested()) {
        if ((backend.worker || open(backend)) && play(backend, song, frames)) {
            return true;
        }
        backend.worker.reset();
        backend.players.erase(backend.players.begin());
    }
    queue_.push(*song, std::vector<float>(2 * frames));
    return false;
}

bool MusicRenderer::open(Backend& backend) {
    const auto [functions, its_host, suspect] = backend.players.front();
    backend.song.reset();
    backend.block =
        std::make_shared<std::vector<float>>(); // A hung plugin may still hold the old one.
    backend.worker =
        std::make_unique<Worker>(its_host, functions->close, timeout_with_music, stop_, suspect);
    return backend.worker->open(
        [open = functions->open](const agd_host* host) { return open(host, Mixer::rate); });
}

bool MusicRenderer::play(Backend& backend, const std::shared_ptr<const Song>& song,
                         std::size_t frames) {
    const bool is_new = std::exchange(backend.song, song) != song;
    backend.block->assign(2 * frames, 0);
    const bool answered = backend.worker->call([functions = backend.players.front().functions, song,
                                                is_new, block = backend.block](void* instance) {
        if (is_new) {
            functions->play(instance, song->file.data(),
                            static_cast<std::uint32_t>(song->file.size()), song->loop);
        }
        functions->render(instance, block->data(), static_cast<std::uint32_t>(block->size() / 2));
        return true;
    });
    if (answered) {
        queue_.push(*song, *backend.block);
    }
    return answered;
}

std::jthread start_music_thread(MusicQueue& queue, std::vector<MusicRenderer::Player> players,
                                std::function<void()> on_giving_up) {
    return std::jthread{[&queue, players = std::move(players),
                         on_giving_up = std::move(on_giving_up)](const std::stop_token& stop) {
        leave_signals_to_main_thread();
        MusicRenderer renderer{queue, players, stop};
        for (bool has_told = false;
             queue.await_need(stop, samples_before_music, music_samples_ahead);) {
            if (!renderer.render(music_frames_at_once) && !stop.stop_requested() &&
                !std::exchange(has_told, true)) {
                on_giving_up();
            }
        }
    }};
}

} // namespace agd
