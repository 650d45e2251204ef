// Sound effects: combat sounds, panned to their side of the arena, and a few UI cues.
#pragma once

#include "rules/battle.hpp"
#include "support/sound/synth.hpp"

#include <agdoom/ext/audio.h>

namespace colosseum {

class Sounds {
public:
    /// Reads the table of sounds. Throws Failure.
    explicit Sounds(const agd_host* host);

    /// Plays a sound, centred. It cuts off the previous sound of the same name.
    void play(const std::string& name) { play(name, 0); }

    /// Plays the event's sound, panned to where the event happens.
    void play(const Event& event);

private:
    /// `pan` goes from -1 (left) to 1 (right).
    void play(const std::string& name, float pan);

    const agd_host* host_;
    const agd_host_audio* audio_;
    support::Synth synth_;
    std::map<std::string, std::uint32_t> clips_;
};

} // namespace colosseum
