// Eight rows at a time, one in each lane of the processor's vector registers.
//
// What is best for a cell depends on the cell to its left, so a row cannot be done in parallel. But
// rows do not depend on each other. A loop over the lanes is plain C++ under `#pragma omp simd`,
// which becomes vector code as long as it has no branch.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

/// Marks a function with such a loop. All that it calls is inlined, and on x86-64 it gets a second
/// copy for AVX2, which the loader picks if the processor has it. Both give the same results.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define IN_LANES [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define IN_LANES [[gnu::flatten]]
#endif

namespace agd {

inline constexpr int lane_count = 8;

using Lanes = std::array<std::int32_t, lane_count>;

/// A truth as all ones or zero, so that `&`, `|` and `~` do the logic with no branch.
using Mask = std::int32_t;

constexpr Mask when(bool condition) {
    return -static_cast<Mask>(condition);
}

/// `?:` for any 32-bit value.
template <class Value>
constexpr Value pick(Mask condition, Value if_so, Value if_not) {
    return std::bit_cast<Value>((std::bit_cast<Mask>(if_so) & condition) |
                                (std::bit_cast<Mask>(if_not) & ~condition));
}

} // namespace agd
