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

} // namespace agd
