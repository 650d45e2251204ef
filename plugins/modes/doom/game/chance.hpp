// The game's only source of chance.
#pragma once

#include "game/things.hpp"

#include <cstdint>

namespace doom {

/// SplitMix64. The standard library's distributions differ between systems, and replays must not.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : state_(seed) {}

    /// The seed from which a new one would carry on as this one does.
    [[nodiscard]] std::uint64_t state() const { return state_; }

    /// From 0 to bound - 1; 0 if the bound is 0.
    std::uint32_t below(std::uint32_t bound) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<std::uint32_t>((((bits ^ (bits >> 31U)) >> 32U) * bound) >> 32U);
    }

    /// Both ends included.
    int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

    bool happens(double probability) { return below(1U << 16U) < probability * (1U << 16U); }

    /// From -1 to 1, and most often near 0.
    double stray() {
        const double first = below(256);
        return (first - below(256)) / 255;
    }

    int roll(const Dice& dice) { return dice.unit * between(1, dice.faces); }

private:
    std::uint64_t state_;
};

} // namespace doom
