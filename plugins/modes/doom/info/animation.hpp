// Animations: sequences of states, in the notation that the tables of things use.
#pragma once

#include "support/text/record.hpp"

namespace doom {

struct State {
    std::string frame;   ///< the sprite name and frame letter: "TROOA"
    int ticks = 0;       ///< the duration; 0 is for ever
    bool bright = false; ///< fullbright
    bool cue = false;    ///< the action happens here: an attack lands, or a barrel explodes
    bool check = false;  ///< the refire check: a monster decides whether to keep attacking
    std::string sound;
};

struct Animation {
    std::vector<State> states;
    std::optional<std::size_t> loop; ///< the index of the state that follows the last
};

/// Reads text such as "(HOOF) AB:10 < C:4*! D:1?". Throws Failure with the file and the line.
Animation read_animation(const support::Record& entry, std::string_view key, std::string sprite);

} // namespace doom
