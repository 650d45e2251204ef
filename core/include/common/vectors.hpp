// What the hot loops of the core and of our plugins ask of the compiler.
//
// Such a loop is plain C++ under `#pragma omp simd`, which promises that its rounds are independent
// and starts no threads. It becomes vector code as long as it has no branch. With one it is still
// right, only slower; GCC's -fopt-info-vec lists the fast ones.
#pragma once

#include <cstdint> // which says whose C library this is

/// Marks a function that holds such a loop. All that it calls is inlined, and on x86-64 it gets a
/// second copy for AVX2, which the loader picks if the processor has it. Both give the same
/// results.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORIZED [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define VECTORIZED [[gnu::flatten]]
#endif

namespace common {

/// The 32-bit numbers in the widest vector that is used.
inline constexpr int lanes = 8;

} // namespace common
