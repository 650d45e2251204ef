// What an impact looks like: its shake, its sparks, and the words that float up from it.
#pragma once

#include "ui/arena.hpp"

namespace colosseum {

/// The fighter that an event shows on.
Side subject_of(const Event& event);

/// A risky blow that draws blood.
bool is_heavy(const Event& event);

Point shake_of(const Playback& playback);

/// How many pixels its number has floated up.
int rise_of(const Marks& marks, const Impact& impact);

/// With `ascii`, the number of a heavy blow is left to the floater.
void paint_effect(Pixmap& picture, const Marks& marks, const Impact& impact, bool ascii);

struct Floater {
    std::string text;
    agd_color color = 0;
};

Floater floater_of(const Localization& say, const Event& event, bool ascii);

} // namespace colosseum
