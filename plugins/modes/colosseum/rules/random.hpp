// Random choices: a percentage roll and a weighted pick.
#pragma once

#include "support/math/rng.hpp"

#include <iterator>

namespace colosseum {

inline bool succeeds(support::Rng& rng, int percent) {
    return rng.between(1, 100) <= percent;
}

/// Picks a random entry, with probability proportional to its weight. Null if all weights are 0.
template <class Entries, class Weight>
auto weighted_pick(support::Rng& rng, const Entries& entries, Weight weight)
    -> decltype(std::data(entries)) {
    int total = 0;
    for (const auto& entry : entries) {
        total += weight(entry);
    }
    int lot = static_cast<int>(rng.below(total));
    for (const auto& entry : entries) {
        lot -= weight(entry);
        if (lot < 0) {
            return &entry;
        }
    }
    return nullptr;
}

} // namespace colosseum
