#include "config/editor.hpp"

#include "config/assignments.hpp"
#include "config/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace agd {
namespace {

/// A config's keys and values. The values are TOML text, so that a nan compares equal to itself.
using KeyValues = std::map<std::string, std::string>;

KeyValues key_values_of(std::string_view toml, const std::string& file_name) {
    KeyValues meaning;
    for (const Assignment& assignment : parse_config(toml, file_name)) {
        meaning[assignment.key] = to_toml(assignment.value);
    }
    return meaning;
}

bool means(std::string_view toml, const KeyValues& meaning) {
    try {
        return key_values_of(toml, "") == meaning;
    } catch (const Error&) {
        return false;
    }
}

std::size_t line_start(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::size_t line_end(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

std::string newline_of(std::string_view text) {
    return text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
}

/// Erases a list item and the spaces after it, or its whole line if nothing else is on it.
void erase_item(std::string& text, Extent item) {
    const std::size_t after = text.find_first_not_of(" \t", item.end);
    const std::size_t start = line_start(text, item.begin);
    if (after == line_end(text, after) && text.find_first_not_of(" \t", start) == item.begin) {
        text.erase(start, text.find('\n', after) + 1 - start);
    } else {
        text.erase(item.begin, after - item.begin);
    }
}

/// A list of several lines keeps its brackets, and the comments between them.
void replace_value(std::string& text, const OutlineEntry& entry, const std::string& value) {
    const auto [begin, end] = entry.value;
    if (text[begin] != '[' || value.front() != '[' || line_end(text, begin) >= end) {
        text.replace(begin, end - begin, value);
        return;
    }
    const std::string elements = value.substr(1, value.size() - 2);
    if (entry.items.empty()) {
        text.insert(begin + 1, elements);
        return;
    }
    // The first element's comma stays, unless the new list has nothing to put before it.
    const std::size_t kept = elements.empty() ? 0 : std::min<std::size_t>(entry.items.size(), 2);
    for (std::size_t i = entry.items.size(); i > kept; --i) {
        erase_item(text, entry.items[i - 1]);
    }
    if (kept > 0) {
        const Extent first = entry.items.front();
        text.replace(first.begin, first.end - first.begin, elements);
    }
}

/// `prefix` is the key's table: "video.".
const OutlineEntry* last_sibling(const OutlineTable& table, std::string_view prefix) {
    const OutlineEntry* last = nullptr;
    for (const OutlineEntry& entry : table.entries) {
        last = entry.key.starts_with(prefix) ? &entry : last;
    }
    return last;
}

/// The existing table to add a key with this prefix to, or null if it needs a new [header]. TOML
/// forbids a header for a table that dotted keys began, or for one inside an inline table.
const OutlineTable* home_of(const std::vector<OutlineTable>& tables, std::string_view prefix) {
    const OutlineTable* home = nullptr;
    for (const OutlineTable& table : tables) {
        const bool fits =
            prefix.starts_with(table.prefix) &&
            (table.prefix == prefix || table.is_inline || last_sibling(table, prefix) != nullptr);
        if (fits && (home == nullptr || table.prefix.size() > home->prefix.size())) {
            home = &table;
        }
    }
    return home;
}

void add_to_table(std::string& text, const OutlineTable& table, std::string_view prefix,
                  const std::string& pair) {
    if (table.is_inline && table.entries.empty()) {
        text.insert(table.body, ' ' + pair + (text[table.body] == '}' ? " " : ""));
    } else if (table.is_inline) {
        text.insert(table.entries.back().value.end, ", " + pair);
    } else if (const OutlineEntry* sibling = last_sibling(table, prefix)) {
        const std::size_t start = line_start(text, sibling->value.begin);
        const std::string indent = text.substr(start, text.find_first_not_of(" \t", start) - start);
        text.insert(line_end(text, sibling->value.end), newline_of(text) + indent + pair);
    } else {
        text.insert(line_end(text, table.body), newline_of(text) + pair);
    }
}

void add_table(std::string& text, std::string_view name, const std::string& pair) {
    const std::string newline = newline_of(text);
    while (!text.empty() && !text.ends_with("\n\n") && !text.ends_with("\n\r\n")) {
        text += newline;
    }
    text += fmt::format("[{1}]{0}{2}{0}", newline, name, pair);
}

void edit(std::string& text, const std::string& key, const std::string& value) {
    const std::vector<OutlineTable> tables = outline(text);
    for (const OutlineTable& table : tables) {
        const auto entry = std::ranges::find(table.entries, key, &OutlineEntry::key);
        if (entry != table.entries.end()) {
            replace_value(text, *entry, value);
            return;
        }
    }
    const std::size_t dot = key.rfind('.');
    const std::string prefix = key.substr(0, dot + 1);
    if (const OutlineTable* home = home_of(tables, prefix)) {
        add_to_table(text, *home, prefix, key.substr(home->prefix.size()) + " = " + value);
    } else {
        add_table(text, key.substr(0, dot), key.substr(dot + 1) + " = " + value);
    }
}

} // namespace

std::string with_value(std::string_view toml, const std::string& key, const Value& value,
                       const std::string& file_name) {
    KeyValues wanted = key_values_of(toml, file_name);
    const std::string spelling = to_toml(value);
    std::string text{toml};
    if (std::exchange(wanted[key], spelling) == spelling) {
        return text;
    }
    edit(text, key, spelling);
    if (!means(text, wanted)) {
        throw Error{fmt::format("{}: cannot set {} without disturbing the rest; edit it by hand",
                                file_name, key)};
    }
    return text;
}

} // namespace agd
