// Takes the mix to the backend that the config names, and brings the music to the mix.
#pragma once

#include "audio/audio_thread.hpp"
#include "audio/music_renderer.hpp"
#include "base/descriptor.hpp"
#include "engine/hosts.hpp"

#include <optional>

namespace agd {

class Sound {
public:
    /// It is silent until it is started, in one of two ways.
    Sound(const Setup& setup, const Hosts& hosts, Mixer& mixer);

    void start_in_real_time();

    /// Sound then passes only in `tick`, so it is the same in each run and at any speed.
    void start_in_game_time(unsigned tick_rate);

    /// Throws Error if a backend in game time fails that is no device, such as a file.
    void tick();

    /// Starts afresh whatever the edit bears on.
    void follow(const ConfigEdit& edit);

    /// Becomes readable when there may be a complaint.
    [[nodiscard]] int wake_fd() const { return bell_.get(); }

    /// What has gone wrong since the last call, for the player, or "".
    std::string take_complaint();

    /// The files that the options of a named backend name.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    [[nodiscard]] std::vector<const Plugin*> backends() const;
    [[nodiscard]] std::vector<MusicRenderer::Player> players() const;
    void start_backend();
    void start_music();
    void lose_sink();
    void ring(std::atomic<bool>& news);
    [[nodiscard]] std::string why_no_sound() const;
    [[nodiscard]] std::string why_no_music() const;

    const Setup& setup_;
    const Hosts& hosts_;
    Mixer& mixer_;
    Descriptor bell_;
    std::atomic<bool> lost_sound_ = false;
    std::atomic<bool> lost_music_ = false;

    std::jthread music_thread_;
    std::optional<AudioThread> audio_thread_;

    std::optional<MusicRenderer> music_renderer_;
    std::optional<Sink> sink_;
    unsigned tick_rate_ = 1;
    std::size_t frames_owed_ = 0; ///< times the tick rate
};

} // namespace agd
