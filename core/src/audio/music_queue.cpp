#include "audio/music_queue.hpp"

#include <algorithm>

namespace agd {

void MusicQueue::request(std::span<const std::uint8_t> file, bool loop, bool is_recording) {
    auto song = std::make_shared<Song>(Song{{file.begin(), file.end()}, loop, is_recording});
    const std::scoped_lock lock{mutex_};
    song_ = std::move(song);
    samples_.clear();
}

std::shared_ptr<const Song> MusicQueue::song() const {
    const std::scoped_lock lock{mutex_};
    return song_;
}

void MusicQueue::push(const Song& song, std::span<const float> samples) {
    const std::scoped_lock lock{mutex_};
    if (&song == song_.get()) {
        samples_.insert(samples_.end(), samples.begin(), samples.end());
    }
}

void MusicQueue::add_to(std::span<float> sum, float gain) {
    const std::scoped_lock lock{mutex_};
    const auto end =
        samples_.begin() + static_cast<std::ptrdiff_t>(std::min(sum.size(), samples_.size()));
    std::transform(samples_.begin(), end, sum.begin(), sum.begin(), [&](float music, float rest) {
        // This clamp also removes NaN: one from a plugin would stay in the limiter forever.
        return rest + gain * (music > -1 ? std::min(music, 1.0F) : -1);
    });
    samples_.erase(samples_.begin(), end);
    asked_for_ += sum.size();
    need_.notify_one();
}

bool MusicQueue::await_need(const std::stop_token& stop, std::size_t after, std::size_t enough) {
    std::unique_lock lock{mutex_};
    need_.wait(lock, stop, [&] {
        return asked_for_ >= after && !song_->file.empty() && samples_.size() < enough;
    });
    return !stop.stop_requested();
}

} // namespace agd
