#include "harness/image_metrics.hpp"

#include "screen/shapes.hpp"

#include <cmath>

namespace harness {

Tile tile_of(const agd_cell& cell) {
    constexpr std::u32string_view by_quadrants = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const std::size_t quadrants = by_quadrants.find(cell.glyph);
    Tile tile{};
    tile.fill(agd::average_color(cell));
    for (unsigned i = 0; i < tile.size(); ++i) {
        const unsigned half = i % tile_width / 2;
        const unsigned row = i / tile_width;
        const auto color = [&](std::size_t pattern, unsigned bit) {
            return (pattern >> bit & 1U) != 0 ? cell.foreground : cell.background;
        };
        if (quadrants != std::u32string_view::npos) {
            tile[i] = color(quadrants, row / 3 * 2 + half);
        } else if (agd::is_sextant(cell.glyph)) {
            tile[i] = color(agd::sextant_pattern(cell.glyph), row / 2 * 2 + half);
        }
    }
    return tile;
}

double squared_error(const Tile& a, const Tile& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (const unsigned shift : {0U, 8U, 16U}) {
            const int gap = static_cast<int>((a[i] >> shift & 0xFFU) - (b[i] >> shift & 0xFFU));
            sum += gap * gap;
        }
    }
    return sum / (3.0 * static_cast<double>(a.size()));
}

double psnr(double error) {
    return 10 * std::log10(255 * 255 / error);
}

} // namespace harness
