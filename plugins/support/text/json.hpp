// Parsing JSON. The parser is slow to compile, so only json.cpp instantiates it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>
#include <string_view>

namespace support {

struct JsonLimits {
    std::size_t depth;  ///< arrays and objects around a value
    std::size_t values; ///< arrays and objects included
    bool allows_comments = false;
};

/// What can be known of a document without building it, however large it is.
struct JsonSummary {
    bool is_within_limits = true;

    // The members of the top-level object that are texts, and those that are numbers.
    std::map<std::string, std::string> texts;
    std::map<std::string, double> numbers;
};

/// Text that is not JSON is summarized as far as it is.
JsonSummary summarize_json(std::string_view text, const JsonLimits& limits);

/// Check the limits first. Throws the library's exceptions.
nlohmann::json parse_json(std::string_view text, bool allows_comments = false);

} // namespace support
