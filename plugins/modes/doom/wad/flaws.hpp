// Flaws: warnings about what was repaired or skipped in a WAD or a map, one for each kind of fault.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

namespace doom {

using Flaws = std::vector<std::string>;

/// Adds "what: 3", unless the count is 0.
inline void note_count(Flaws& flaws, std::string_view what, int count) {
    if (count > 0) {
        flaws.push_back(fmt::format("{}: {}", what, count));
    }
}

/// Adds "what: A B C", unless there are no names.
template <class Names>
void note_names(Flaws& flaws, std::string_view what, const Names& names) {
    constexpr std::size_t most_shown = 200;
    std::string list;
    std::size_t count = 0;
    for (const auto& name : names) {
        if (++count > most_shown) {
            list += fmt::format(" and {} more", names.size() - most_shown);
            break;
        }
        list += fmt::format(" {}", name);
    }
    if (count > 0) {
        flaws.push_back(fmt::format("{}:{}", what, list));
    }
}

} // namespace doom
