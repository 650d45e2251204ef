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

/// Windows wraps bytes that come from no key, such as paste marks and focus reports, in a record
/// each, with a virtual key of 0. This gives a record's bytes, or nothing if it is a key's.
std::optional<std::string> read_win32_text(const Parameters& parameters, bool of_any_key);

/// A keypad digit is named for what it does with Num Lock off, so 5 has no name.
std::optional<std::string> keypad_name(std::uint32_t digit);

} // namespace agd
