// The names of keys, as the config, the plugins and the terminal's decoder all spell them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace agd {

/// The keys that have a word for a name. Any other is named by its character, in lower case.
std::span<const std::string> named_keys();

/// "Esc" gives "escape" and "W" gives "w". Nothing if there is no such key.
std::optional<std::string> canonical_key_name(std::string_view spelling);

/// The character key that a US keyboard has at a PC scan code, if any. Linux's evdev codes are the
/// same for these keys.
std::optional<std::string> us_key_at(std::size_t scan_code);

} // namespace agd
