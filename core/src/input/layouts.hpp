// Finds the keys behind a character, so that the game can be played without a change of layout.
#pragma once

#include "input/actions.hpp"
#include "input/key_event.hpp"

namespace agd {

/// Reads a Korean or Cyrillic letter, or a symbol that takes Shift, as the keys that type it, by
/// their US names. A Korean syllable is several. A character that is itself bound is left alone.
std::vector<KeyEvent> on_us_keyboard(const KeyEvent& event, const Actions& actions);

} // namespace agd
