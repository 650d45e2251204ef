// The sound system: gives the core's mixer what the player would hear.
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
    /// Throws Failure if the tables of sounds and songs are unsound.
    SoundPlayer(const agd_host* host, const Wad& wad);

    /// Plays the sounds of the last tick, keeps earlier ones in their places, and sees to the
    /// music. A sound that the WADs lack is synthesized, if there is a stand-in for it.
    void follow(const Game& game, const Viewer& viewer, bool at_title);

private:
    struct Clip {
        std::uint32_t handle = 0;
        int ticks = 0;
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
    int tick_ = 0;  ///< the level's, when it was last followed
    Vec3 listener_; ///< likewise
};

} // namespace doom
