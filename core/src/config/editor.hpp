// Changes one key in a config's text, and leaves the rest as the player wrote it.
#pragma once

#include "config/setting.hpp"

#include <string_view>

namespace agd {

/// `key` is in full and in lower case. Throws Error if the text is not a valid config, or if the
/// result would not read back as the same config with that one change.
std::string with_value(std::string_view toml, const std::string& key, const Value& value,
                       const std::string& file_name);

} // namespace agd
