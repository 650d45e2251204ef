// A deterministic random number generator (RNG) for game logic.
#pragma once

#include <cstdint>

namespace support {

/// SplitMix64. The standard library's distributions differ between systems, and replays must not.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    /// The current state. An Rng seeded with it continues the same sequence.
    [[nodiscard]] std::uint64_t state() const { return state_; }

    std::uint64_t bits() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to bound - 1; 0 if the bound is 0.
    std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>(((bits() >> 32U) * bound) >> 32U);
    }

    /// Both ends included.
    int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

    bool happens(double probability) { return below(1U << 16U) < probability * (1U << 16U); }

private:
    std::uint64_t state_;
};

} // namespace support
