// Mixes mono clips into one stereo stream. One thread may play while another mixes.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <span>
#include <vector>

namespace agd {

class Mixer {
public:
    static constexpr std::uint32_t rate = 44100;
    static constexpr std::size_t voice_count = 16;

    explicit Mixer(float volume) : volume_(volume) {}

    void set_volume(float volume) { volume_ = volume; }

    /// Returns the clip's handle, or 0 if it is empty.
    std::uint32_t add_clip(std::span<const std::int16_t> samples, std::uint32_t clip_rate);

    /// Replaces the voice of the same non-zero source. With every voice busy, it replaces the
    /// quietest, unless the new sound is quieter still.
    void play(std::uint32_t clip, std::uint64_t source, float left, float right);

    /// Fills `out` with pairs of samples, left then right.
    void mix(std::span<std::int16_t> out);

    /// Whether the game stands still, so that silence need not be played.
    void set_resting(bool resting);

    /// Waits for as long as the game rests and all its sounds have died away.
    void await_work(const std::stop_token& stop);

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        double step; ///< clip samples to one output sample
    };

    struct Voice {
        const Clip* clip = nullptr;
        std::uint64_t source = 0;
        double position = 0;
        float left = 0;
        float right = 0;

        [[nodiscard]] float loudness() const { return clip != nullptr ? left + right : -1; }
        void add_to(std::span<float> sum);
    };

    std::atomic<float> volume_;
    std::mutex mutex_;
    std::condition_variable_any work_;
    bool resting_ = false;
    std::size_t silent_samples_ = 0; ///< mixed since the last sound
    std::deque<Clip> clips_;
    std::array<Voice, voice_count> voices_{};
    std::vector<float> sum_;
};

} // namespace agd
