// Reads `key = value` pairs from a TOML file or from --set, before anything is known of the keys.
#pragma once

#include "base/error.hpp"
#include "config/setting.hpp"

#include <string_view>

namespace agd {

struct Assignment {
    std::string key; ///< in full and in lower case
    Value value;
    std::string origin; ///< "config.toml:12" or "--set"
    Fault fault;        ///< if the value turns out to be wrong
};

/// Throws Error with the file name and the line.
std::vector<Assignment> parse_config(std::string_view toml, const std::string& file_name);

/// KEY=VALUE, where VALUE is TOML or, failing that, bare text. Throws Error.
Assignment parse_override(std::string_view argument);

} // namespace agd
