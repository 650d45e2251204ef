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

MusicRenderer::MusicRenderer(MusicQueue& queue, std::vector<Player> players, std::stop_token stop)
    : queue_(queue), players_(std::move(players)), stop_(std::move(stop)) {}

bool MusicRenderer::render(std::size_t frames) {
    while (!players_.empty() && !stop_.stop_requested()) {
        if ((worker_ || open()) && play(frames)) {
            return true;
        }
        worker_.reset();
        players_.erase(players_.begin());
    }
    return false;
}

bool MusicRenderer::open() {
    const auto [functions, its_host, suspect] = players_.front();
    song_.reset();
    block_ = std::make_shared<std::vector<float>>(); // A hung plugin may still hold the old one.
    worker_ =
        std::make_unique<Worker>(its_host, functions->close, timeout_with_music, stop_, suspect);
    return worker_->open(
        [open = functions->open](const agd_host* host) { return open(host, Mixer::rate); });
}

bool MusicRenderer::play(std::size_t frames) {
    const auto last_song = std::exchange(song_, queue_.song());
    block_->assign(2 * frames, 0);
    const bool answered = worker_->call([functions = players_.front().functions, song = song_,
                                         is_new = song_ != last_song,
                                         block = block_](void* instance) {
        if (is_new) {
            functions->play(instance, song->midi.data(),
                            static_cast<std::uint32_t>(song->midi.size()), song->loop);
        }
        functions->render(instance, block->data(), static_cast<std::uint32_t>(block->size() / 2));
        return true;
    });
    if (answered) {
        queue_.push(*song_, *block_);
    }
    return answered;
}

std::jthread start_music_thread(MusicQueue& queue, std::vector<MusicRenderer::Player> players,
                                std::function<void()> on_giving_up) {
    return std::jthread{[&queue, players = std::move(players),
                         on_giving_up = std::move(on_giving_up)](const std::stop_token& stop) {
        leave_signals_to_main_thread();
        MusicRenderer renderer{queue, players, stop};
        while (queue.await_need(stop, samples_before_music, music_samples_ahead) &&
               renderer.render(music_frames_at_once)) {
        }
        if (!stop.stop_requested()) {
            on_giving_up();
        }
    }};
}

} // namespace agd
