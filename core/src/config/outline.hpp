// Where the tables, keys and values lie in a config's text. The editor works from these.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agd {

/// Offsets into the text.
struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct OutlineEntry {
    std::string key; ///< in full and in lower case
    Extent value = {};
    std::vector<Extent> items = {}; ///< of a list: its elements and its commas
};

/// The top of the file, the lines under a [header], or an { inline table }.
struct OutlineTable {
    std::string prefix; ///< of its keys: "video.", or "" at the top
    bool is_inline = false;
    std::size_t body = 0; ///< on the header's line, or just after the brace
    std::vector<OutlineEntry> entries = {};
};

/// The text must be one that parse_config accepts.
std::vector<OutlineTable> outline(std::string_view toml);

} // namespace agd
