// The syntax that UMAPINFO, both styles of MAPINFO, and MUSINFO have in common: keys with values,
// with or without "=", commas and braces. It never fails, since people type these lumps by hand.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doom {

struct InfoStatement {
    struct Value {
        std::string text;
        bool is_quoted = false;
    };

    std::string key; ///< in lower case
    std::vector<Value> values;
    int line = 0;
    int depth = 0;        ///< how many braces are open
    bool assigns = false; ///< it has an "="

    /// "" past the last.
    [[nodiscard]] std::string text(std::size_t index = 0) const {
        return index < values.size() ? values[index].text : "";
    }

    /// A lump's or a map's name: in upper case, and of limited length.
    [[nodiscard]] std::string name(std::size_t index = 0) const;

    /// Whether the first value is this word, with no quotes, in any letter case.
    [[nodiscard]] bool says(std::string_view word) const;

    /// The values from `first` on, a line each.
    [[nodiscard]] std::string lines(std::size_t first = 0) const;
};

/// The text may be UTF-8, UTF-16 or Windows-1252.
std::vector<InfoStatement> read_info_statements(std::string bytes);

} // namespace doom
