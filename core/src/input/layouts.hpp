// Maps characters to their keys on a US layout, so that players need not switch keyboard layout.
#pragma once

#include "input/actions.hpp"
#include "input/key_event.hpp"

namespace agd {

/// Reads a Korean or Cyrillic letter, or a symbol that takes Shift, as the keys that type it, by
/// their US names. A Korean syllable gives several keys. A character that is itself bound is left
/// alone.
std::vector<KeyEvent> on_us_keyboard(const KeyEvent& event, const Actions& actions);

} // namespace agd
