// SIMD types for the encoder, which works on a band of eight rows at a time, one in each lane.
//
// The best choice for a cell depends on the cell to its left, so a row cannot be vectorized. But
// rows do not depend on each other.
#pragma once

#include "common/vectors.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace agd {

inline constexpr int lane_count = common::lanes;

using Lanes = std::array<std::int32_t, lane_count>;

/// A boolean as all ones or zero, so that `&`, `|` and `~` do the logic with no branch.
using Mask = std::int32_t;

constexpr Mask when(bool condition) {
    return -static_cast<Mask>(condition);
}

/// A branch-free `?:` for any 32-bit value.
template <class Value>
constexpr Value pick(Mask condition, Value if_so, Value if_not) {
    return std::bit_cast<Value>((std::bit_cast<Mask>(if_so) & condition) |
                                (std::bit_cast<Mask>(if_not) & ~condition));
}

} // namespace agd
