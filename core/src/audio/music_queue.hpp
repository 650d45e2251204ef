// The song that the game wants, and the samples of it that are rendered but not yet mixed.
// Any thread may use it.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace agd {

struct Song {
    std::vector<std::uint8_t> file; ///< empty for silence
    bool loop = false;
    bool is_recording = false; ///< and not MIDI
};

class MusicQueue {
public:
    /// Asks for a new song, and drops the queued samples of the last one.
    void request(std::span<const std::uint8_t> file, bool loop, bool is_recording = false);

    /// The song last asked for. Never null, and a new object for each request.
    [[nodiscard]] std::shared_ptr<const Song> song() const;

    /// Adds pairs of samples, unless another song has been asked for meanwhile.
    void push(const Song& song, std::span<const float> samples);

    /// Mixes queued samples into `sum` and removes them. There may be too few to fill it.
    void add_to(std::span<float> sum, float gain);

    /// Waits until the mixer has asked for `after` samples in total, and there is a song with fewer
    /// than `enough` samples queued. Returns false if stopped.
    bool await_need(const std::stop_token& stop, std::size_t after, std::size_t enough);

private:
    mutable std::mutex mutex_;
    std::condition_variable_any need_;
    std::shared_ptr<const Song> song_ = std::make_shared<Song>();
    std::deque<float> samples_;
    std::size_t asked_for_ = 0;
};

} // namespace agd
