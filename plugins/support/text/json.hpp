// Parsing JSON. The parser is slow to compile, so only json.cpp instantiates it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>
#include <string_view>

namespace support {

struct JsonLimits {
    std::size_t depth;  ///< maximum nesting of arrays and objects
    std::size_t values; ///< maximum number of values, counting arrays and objects
    bool allows_comments = false;
};

/// The result of a streaming (SAX) pass, which builds no tree and so suits a document of any size.
struct JsonSummary {
    bool is_within_limits = true;

    // The string members and the number members of the top-level object.
    std::map<std::string, std::string> texts;
    std::map<std::string, double> numbers;
};

/// Invalid JSON is summarized up to its first syntax error.
JsonSummary summarize_json(std::string_view text, const JsonLimits& limits);

/// Check the limits with `summarize_json` first. Throws nlohmann::json's exceptions.
nlohmann::json parse_json(std::string_view text, bool allows_comments = false);

} // namespace support
