// Parses the JSON lines that --trace writes.
#pragma once

#include <nlohmann/json.hpp>

#include <sstream>
#include <vector>

namespace harness {

/// A line that is still being written is left out.
inline std::vector<nlohmann::json> parse_trace(const std::string& text) {
    std::vector<nlohmann::json> ticks;
    std::istringstream lines{text.substr(0, text.rfind('\n') + 1)};
    for (std::string line; std::getline(lines, line);) {
        ticks.push_back(nlohmann::json::parse(line));
    }
    return ticks;
}

} // namespace harness
