// Decides who gets a map number that two entries of a table both ask for.
#pragma once

#include "support/text/record.hpp"

#include <fmt/format.h>

#include <map>

namespace doom {

/// Whether the entry's `key` gets the number, as it does unless a later file has claimed it. Two
/// claims in one file are an error, and those of two mods are reported.
inline bool wins_claim(const agd_host* host, std::map<int, support::Record::Source>& claims,
                       int number, const support::Record& entry, std::string_view key,
                       std::string_view kind) {
    support::Record::Source loser = entry.source(key);
    const auto [claim, is_new] = claims.emplace(number, loser);
    if (is_new) {
        return true;
    }
    if (loser.rank == claim->second.rank) {
        entry.fail(key, fmt::format("has {}, which another {} has too", number, kind));
    }
    const bool wins = loser.rank > claim->second.rank;
    if (wins) {
        std::swap(loser, claim->second);
    }
    if (!loser.mod.empty() && loser.mod != claim->second.mod) {
        support::report_conflict(host, fmt::format("the {} number {}", kind, number),
                                 {loser.place, loser.mod},
                                 {claim->second.place, claim->second.mod});
    }
    return wins;
}

} // namespace doom
