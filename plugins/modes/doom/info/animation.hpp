// A sprite's frames in order, as the tables of things write them.
#pragma once

#include "support/text/record.hpp"

namespace doom {

struct State {
    std::string frame; ///< the sprite and its letter: "TROOA"
    int ticks = 0;     ///< 0 is for ever
    bool bright = false;
    bool cue = false;   ///< the attack lands, or the barrel blows
    bool check = false; ///< a monster decides whether to keep up its attack
    std::string sound;
};

struct Animation {
    std::vector<State> states;
    std::optional<std::size_t> loop; ///< the step that follows the last
};

/// Reads text such as "(HOOF) AB:10 < C:4*! D:1?". Throws Failure with the file and the line.
Animation read_animation(const support::Record& entry, std::string_view key, std::string sprite);

} // namespace doom
