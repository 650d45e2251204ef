// What the readers of the JSON assets share. catalog.cpp calls them in order.
#pragma once

#include "data/catalog.hpp"
#include "data/merged_list.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

namespace colosseum {

inline constexpr int largest_stat = 9999;

/// With a `least` over 0, health, attack and defence are required.
Stats read_stats(const JsonObject& entry, int least);
Afflictions read_afflictions(const JsonObject& entry);
Appearance read_appearance(const JsonObject& owner, const HasPart& has_part);

/// Fills in the content's moves and patterns.
void read_patterns(const MergedFile& file, Content& content);

/// An enemy's `moves`, which are weights, or else the `pattern` that it names.
Pattern read_pattern_of(const JsonObject& enemy, const Content& content);

Talent read_talent(const JsonObject& entry, bool is_skill);
Encounter read_encounter(const JsonObject& entry, const Content& content, const HasPart& has_part);

/// Reads each entry of a list, and gives it its id.
template <class Read>
auto read_all(const MergedFile& file, std::string_view key, Read read) {
    constexpr std::size_t most_entries = 5000;
    const std::vector<JsonObject> entries = file.list(key);
    if (entries.size() > most_entries) {
        file.fail(fmt::format("{} may have {} entries at most", key, most_entries));
    }
    std::vector<decltype(read(entries.front()))> all;
    all.reserve(entries.size());
    for (const JsonObject& entry : entries) {
        all.emplace_back(read(entry)).id = support::lower_case(entry.text("id"));
    }
    return all;
}

/// The entry that `owner` names. `what` is its kind, for the error if there is none.
template <class Entry>
const Entry* named_in(const JsonObject& owner, std::string_view what, std::string_view id,
                      const std::vector<Entry>& entries) {
    const Entry* found = find_by_id(entries, support::lower_case(id));
    if (found == nullptr) {
        owner.fail(fmt::format("there is no {} '{}'", what, id));
    }
    return found;
}

} // namespace colosseum
