// Auto-vectorization (SIMD) support for the hot loops of the core and of our plugins.
//
// Such a loop is plain C++ under `#pragma omp simd`, which promises that its iterations are
// independent and starts no threads. The compiler vectorizes it as long as it has no branch. With a
// branch it is still correct, only slower; GCC's -fopt-info-vec lists the vectorized loops.
#pragma once

#include <cstdint> // defines __GLIBC__

/// Marks a function that holds such a loop. All that it calls is inlined, and on x86-64 it gets a
/// second copy for AVX2, which the dynamic linker picks if the processor has it. Both give the same
/// results.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORIZED [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define VECTORIZED [[gnu::flatten]]
#endif

namespace common {

/// How many 32-bit values fit in the widest vector that is used (AVX2).
inline constexpr int lanes = 8;

} // namespace common
