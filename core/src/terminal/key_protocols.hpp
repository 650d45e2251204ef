// Decodes the two protocols that report key releases: kitty's keyboard protocol and
// win32-input-mode.
#pragma once

#include "input/key_event.hpp"
#include "terminal/parameters.hpp"

#include <optional>

namespace agd {

/// Sets the event's kind and modifiers from the second CSI field, which all kitty keys share.
void read_kitty_state(const Parameters& parameters, KeyEvent& event);

/// CSI code:shifted:base ; modifiers:kind u
std::optional<KeyEvent> read_kitty_key(const Parameters& parameters);

/// CSI virtual_key ; scan_code ; character ; down ; modifiers ; repeats _
std::optional<KeyEvent> read_win32_key(const Parameters& parameters);

} // namespace agd
