// The two protocols in which a terminal reports key releases: kitty's and win32-input-mode.
#pragma once

#include "input/key_event.hpp"
#include "terminal/parameters.hpp"

#include <optional>

namespace agd {

/// Sets the kind and the modifiers from kitty's second field, which all its keys share.
void read_kitty_state(const Parameters& parameters, KeyEvent& event);

/// CSI code:shifted:base ; modifiers:kind u
std::optional<KeyEvent> read_kitty_key(const Parameters& parameters);

/// CSI virtual_key ; scan_code ; character ; down ; modifiers ; repeats _
std::optional<KeyEvent> read_win32_key(const Parameters& parameters);

} // namespace agd
