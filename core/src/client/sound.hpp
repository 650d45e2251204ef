// Connects the mixer to the configured sound backend and to the music plugins.
#pragma once

#include "audio/audio_thread.hpp"
#include "audio/music_renderer.hpp"
#include "base/descriptor.hpp"
#include "engine/hosts.hpp"

#include <optional>

namespace agd {

class Sound {
public:
    /// Silent until start_in_real_time or start_in_game_time is called.
    Sound(const Setup& setup, const Hosts& hosts, Mixer& mixer);

    void start_in_real_time(bool with_music = true);

    /// Audio then advances only in `tick`, so the output is the same in each run and at any speed.
    void start_in_game_time(unsigned tick_rate, bool with_music = true);

    /// In game time, mixes one tick of audio. Throws Error if a backend of priority 0 fails, such
    /// as one that writes a file.
    void tick();

    /// Applies the volumes, and restarts the backend or the music if the edit affects it.
    void follow(const ConfigEdit& edit);

    /// Becomes readable when the sound or the music may have failed.
    [[nodiscard]] int wake_fd() const { return wake_.get(); }

    /// What has gone wrong since the last call, for the player, or "".
    std::string take_error();

    /// The files named by the path options of the backends that may be used.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    [[nodiscard]] std::vector<const Plugin*> backends() const;
    [[nodiscard]] std::vector<MusicRenderer::Player> players() const;
    void start_backend();
    void start_music();
    void lose_sink();
    void notify(std::atomic<bool>& news);
    [[nodiscard]] std::string why_no_sound() const;
    [[nodiscard]] std::string why_no_music() const;

    const Setup& setup_;
    const Hosts& hosts_;
    Mixer& mixer_;
    Descriptor wake_;
    std::atomic<bool> lost_sound_ = false;
    std::atomic<bool> lost_music_ = false;

    std::jthread music_thread_;
    std::optional<AudioThread> audio_thread_;

    std::optional<MusicRenderer> music_renderer_;
    std::optional<Sink> sink_;
    unsigned tick_rate_ = 1;
    std::size_t frames_owed_ = 0; ///< the fraction of an audio frame left over, times the tick rate
};

} // namespace agd
