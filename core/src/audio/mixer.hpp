// Mixes mono clips and music into one stereo stream. One thread may add voices while another mixes.
#pragma once

#include "audio/music_queue.hpp"

#include <array>
#include <atomic>

namespace agd {

class Mixer {
public:
    static constexpr std::uint32_t rate = 44100;
    static constexpr std::size_t voice_count = 16;
    /// The most voices of one clip. More would only be louder, and crowd out other sounds.
    static constexpr std::size_t voices_a_clip = 4;

    explicit Mixer(float volume) : volume_(volume) {}

    void set_volume(float volume) { volume_ = volume; }

    /// The music volume starts at 0. While the game is paused, a change plays a short preview.
    void set_music_volume(float volume);

    /// Returns the clip's handle, or 0 if it is empty.
    std::uint32_t add_clip(std::span<const std::int16_t> samples, std::uint32_t clip_rate);

    /// Starts a voice, replacing that of the same non-zero source. If every voice that the clip may
    /// use is busy, steals the quietest, unless the new sound is quieter still. Returns the voice's
    /// handle, or 0 if it is not played.
    std::uint32_t play(std::uint32_t clip, std::uint64_t source, float left, float right);

    /// Ramps a voice to new gains, if it is still playing.
    void move(std::uint32_t voice, float left, float right);

    /// Drops all voices. They pile up while nothing mixes them, and would later start all at once.
    void stop_voices();

    MusicQueue& music() { return music_; }

    /// Whether the next mix would include music.
    [[nodiscard]] bool music_is_audible() const;

    /// Fills `out` with pairs of samples, left then right.
    void mix(std::span<std::int16_t> out);

    /// Sets whether the game is paused. The music then pauses, and silence need not be played.
    void set_paused(bool resting);

    /// Blocks while the game is paused and all its sounds have ended.
    void await_work(const std::stop_token& stop);

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        double step; ///< clip samples to one output sample
    };

    struct Gains {
        float left = 0;
        float right = 0;
    };

    struct Voice {
        const Clip* clip = nullptr;
        std::uint32_t handle = 0;
        std::uint64_t source = 0;
        double position = 0;
        Gains gains;
        Gains goal;

        [[nodiscard]] float loudness() const {
            return clip != nullptr ? goal.left + goal.right : -1;
        }
        void add_to(std::span<float> sum, float volume);
    };

    Voice* place_for(const Voice& voice);
    [[nodiscard]] bool music_plays() const;
    void limit(std::span<std::int16_t> out);

    std::atomic<float> volume_;
    MusicQueue music_;

    mutable std::mutex mutex_; ///< guards the members below, except the last two
    std::condition_variable_any work_;
    bool paused_ = false;
    float music_volume_ = 0;
    std::size_t preview_samples_ = 0; ///< of music still to play although the game is paused
    std::size_t silent_samples_ = 0;  ///< mixed since the last sound
    std::deque<Clip> clips_;
    std::array<Voice, voice_count> voices_{};
    std::uint32_t last_handle_ = 0;

    std::vector<float> sum_;
    float limiter_gain_ = 1;
};

} // namespace agd
