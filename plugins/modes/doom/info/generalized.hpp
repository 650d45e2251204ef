// Decodes Boom's generalized linedef specials, whose numbers are bit fields: trigger, speed, etc.
#pragma once

#include "info/specials.hpp"

namespace doom {

struct Generalized {
    LineAction action;
    LineSpecial special; ///< its `action` is left null, for the caller to set
};

/// Returns nothing if the number is not a generalized special. The action borrows its sounds from
/// the most similar one in `table`.
std::optional<Generalized> decode_generalized(int number, const Specials& table);

} // namespace doom
