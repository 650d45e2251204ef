// What the player hears: the blows of a fight, each from its side of the arena, and a few cues.
#pragma once

#include "rules/battle.hpp"
#include "support/sound/synth.hpp"

#include <agdoom/ext/audio.h>

namespace colosseum {

class Sounds {
public:
    /// Reads the table of sounds. Throws Failure.
    explicit Sounds(const agd_host* host);

    /// From the middle. It cuts off the last sound of the same name.
    void play(const std::string& name) { play(name, 0); }

    /// From where the event happens.
    void play(const Event& event);

private:
    /// From -1, the left, to 1.
    void play(const std::string& name, float pan);

    const agd_host* host_;
    const agd_host_audio* audio_;
    support::Synth synth_;
    std::map<std::string, std::uint32_t> clips_;
};

} // namespace colosseum
