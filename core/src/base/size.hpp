// A size in cells, and the sizes that a screen may have.
#pragma once

#include <cstddef>

namespace agd {

struct Size {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(columns) * rows; }
    bool operator==(const Size&) const = default;
};

/// Whether a rectangle of cells is not empty, and wholly on a screen.
constexpr bool lies_within(int column, int row, Size size, Size whole) {
    return column >= 0 && row >= 0 && size.columns > 0 && size.rows > 0 &&
           size.columns <= whole.columns - column && size.rows <= whole.rows - row;
}

inline constexpr Size smallest_screen{60, 20};
inline constexpr Size reference_screen{100, 40};
inline constexpr Size largest_screen{1000, 500};

} // namespace agd
