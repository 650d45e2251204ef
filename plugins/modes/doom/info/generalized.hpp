// Boom's generalized line specials, whose numbers are fields of bits: a trigger, a speed and so on.
#pragma once

#include "info/specials.hpp"

namespace doom {

struct Generalized {
    LineAction action;
    LineSpecial special; ///< with no effect yet
};

/// Nothing if the number is not one of them. Each takes its sounds from an effect in the table.
std::optional<Generalized> decode_generalized(int number, const Specials& table);

} // namespace doom
