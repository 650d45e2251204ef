// Four cells at a time, one above the other, in the processor's vector registers.
//
// What is best for a cell depends on the cell to its left, so a row cannot be done in parallel. But
// rows do not depend on each other, and each lane here walks along a row of its own.
#pragma once

#include <cstdint>

namespace agd {

inline constexpr int lane_count = 4;

/// A comparison gives all ones where it holds and zero elsewhere, and `?:` picks by such a mask.
using Words [[gnu::vector_size(4 * lane_count)]] = std::int32_t;
using Floats [[gnu::vector_size(4 * lane_count)]] = float;

inline Floats to_floats(Words words) {
    return __builtin_convertvector(words, Floats);
}

inline Words to_words(Floats floats) {
    return __builtin_convertvector(floats, Words);
}

inline Floats least(Floats a, Floats b) {
    return a < b ? a : b;
}

inline Floats most(Floats a, Floats b) {
    return a > b ? a : b;
}

inline bool any(Words mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

inline int count(Words mask) {
    return -(mask[0] + mask[1] + mask[2] + mask[3]);
}

struct Colors {
    Floats red;
    Floats green;
    Floats blue;

    static Colors of(Words packed) {
        return {to_floats(packed >> 16 & 0xFF), to_floats(packed >> 8 & 0xFF),
                to_floats(packed & 0xFF)};
    }

    [[nodiscard]] Words packed() const {
        const auto channel = [](Floats value) {
            return to_words(least(most(value + 0.5F, Floats{}), Floats{} + 255));
        };
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    Colors operator+(const Colors& other) const {
        return {red + other.red, green + other.green, blue + other.blue};
    }
    Colors operator-(const Colors& other) const {
        return {red - other.red, green - other.green, blue - other.blue};
    }
    Colors operator*(Floats factor) const { return {red * factor, green * factor, blue * factor}; }

    [[nodiscard]] Floats sum() const { return red + green + blue; }
    [[nodiscard]] Floats dot(const Colors& other) const {
        return red * other.red + green * other.green + blue * other.blue;
    }
    [[nodiscard]] Floats squared() const { return dot(*this); }
};

} // namespace agd
