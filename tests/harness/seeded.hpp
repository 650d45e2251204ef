// Random numbers for property tests: the same on every run, so that a failure can be repeated.
#pragma once

#include <random>

namespace harness {

inline std::mt19937 seeded(unsigned seed) {
    return std::mt19937{seed};
}

} // namespace harness
