// Plays sound effects through the core's mixer, with volume and stereo pan for one listener.
#pragma once

#include "client/sound/music_player.hpp"
#include "client/viewer.hpp"
#include "support/sound/synth.hpp"

#include <agdoom/ext/audio.h>

namespace doom {

struct Stereo {
    float left;
    float right;

    bool operator==(const Stereo&) const = default;
};

/// The gains for a sound at an offset from a listener who faces `angle`.
Stereo stereo_for(Vec3 offset, double angle);

class SoundPlayer {
public:
    /// Throws Failure if sounds.toml or music.toml is invalid.
    SoundPlayer(const agd_host* host, const Wad& wad);

    /// Starts the last tick's sounds, updates the volume and pan of earlier ones, and updates the
    /// music. A sound that the WADs lack is synthesized, if sounds.toml has a substitute.
    void follow(const Game& game, const Viewer& viewer, bool at_title);

    MusicPlayer& music() { return music_; }

private:
    struct Clip {
        std::uint32_t handle = 0;
        int ticks = 0;
        bool is_missing = false;
    };

    /// A sound that is playing somewhere other than at the player.
    struct Voice {
        std::uint32_t handle;
        std::uint64_t source;
        Vec3 position;
        int ticks_left;
        Stereo gains;
    };

    const Clip& clip(const std::string& name);
    void start(const Viewer& viewer, const SoundEvent& sound);
    void move_voices(const Viewer& viewer);

    const agd_host* host_;
    const agd_host_audio& audio_;
    const Wad& wad_;
    support::Synth stand_ins_;
    MusicPlayer music_;
    std::map<std::string, Clip> clips_;
    std::vector<Voice> voices_;
    int tick_ = 0;  ///< the level's tick at the last `follow`
    Vec3 listener_; ///< the player's position at the last `follow`
};

} // namespace doom
