// Hit effects: screen shake, particles and floating combat text.
#pragma once

#include "ui/arena.hpp"

namespace colosseum {

/// The fighter on whom an event's effects are drawn.
Side subject_of(const Event& event);

/// Whether the event is a risky attack that did damage.
bool is_heavy(const Event& event);

Point shake_of(const Playback& playback);

/// How many pixels the impact's text has floated up.
int rise_of(const ArenaLayout& marks, const Impact& impact);

/// Paints the particles, and a heavy hit's large damage number. With `ascii`, that number is in the
/// floating text instead.
void paint_effect(Pixmap& picture, const ArenaLayout& marks, const Impact& impact, bool ascii);

struct Floater {
    std::string text;
    agd_color color = 0;
};

Floater floater_of(const Localization& say, const Event& event, bool ascii);

} // namespace colosseum
