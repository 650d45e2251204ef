// For renderers with 2x2 samples per cell: reads the samples, runs the SIMD drawing loop, and picks
// the block glyph that keeps an edge sharp.
#pragma once

#include "support/math/color.hpp"
#include "support/render/surfaces.hpp"
#include "support/render/vectorize.hpp"

#include <array>
#include <cmath>
#include <vector>

namespace support {

/// One cell's samples.
struct SampleQuad {
    std::array<agd_color, 4> colors; ///< top left, top right, bottom left, bottom right
    std::uint32_t surfaces; ///< each sample's AGD_SURFACE_*, a byte each, lowest byte first

    // These three are of the top left sample; `last_depth` is of the bottom right.
    float depth;
    int light;
    int noise;

    float last_depth;

    [[nodiscard]] int surface(unsigned sample = 0) const {
        return static_cast<int>(surfaces >> 8 * sample & 0xFFU);
    }

    [[nodiscard]] bool has_sprite() const {
        return is_sprite(surface(0) | surface(1) | surface(2) | surface(3));
    }

    /// Whether the cell spans two kinds of surface, or a jump in depth. Depth changes quickly
    /// across any floor, so a jump counts only on a wall.
    [[nodiscard]] bool on_edge() const {
        return any(surfaces != std::rotl(surfaces, 8),
                   all(is_wall(surface()), std::abs(last_depth - depth) > depth / 8));
    }

    /// A copy with each colour replaced by `change(color, surface)`.
    [[nodiscard]] SampleQuad recolored(auto change) const {
        return {{change(colors[0], surface(0)), change(colors[1], surface(1)),
                 change(colors[2], surface(2)), change(colors[3], surface(3))},
                surfaces,
                depth,
                light,
                noise,
                last_depth};
    }

    [[nodiscard]] agd_color top() const { return average(colors[0], colors[1]); }
    [[nodiscard]] agd_color bottom() const { return average(colors[2], colors[3]); }
    [[nodiscard]] agd_color left() const { return average(colors[0], colors[2]); }
    [[nodiscard]] agd_color right() const { return average(colors[1], colors[3]); }
    [[nodiscard]] agd_color mean() const { return average(top(), bottom()); }
};

/// The SampleQuads of one row of cells. The 8-bit planes are widened first, so that the drawing
/// loop has only 32-bit values, and a SIMD vector covers eight cells rather than 32.
class QuadRow {
public:
    explicit QuadRow(const agd_planes& planes)
        : planes_(planes),
          surfaces_(planes.width / 2),
          shading_(planes.width / 2),
          depths_(planes.width / 2),
          last_depths_(planes.width / 2) {}

    /// Returns whether any sprite is in the row.
    bool read(int row) {
        const std::size_t width = planes_.width;
        const std::size_t start = 2 * row * width;
        color_ = planes_.color + start;
        const std::uint8_t* top = planes_.surface + start;
        const std::uint8_t* bottom = top + width;
        const std::uint8_t* light = planes_.light + start;
        const std::uint8_t* noise = planes_.noise + start;
        std::uint32_t* surfaces = surfaces_.data();
        std::uint32_t* shading = shading_.data();
        std::uint32_t seen = 0;
#pragma omp simd reduction(| : seen)
        for (std::size_t i = 0; i < width / 2; ++i) {
            surfaces[i] = pair_at(top, i) | pair_at(bottom, i) << 16U;
            shading[i] = pair_at(light, i) | pair_at(noise, i) << 16U;
            seen |= surfaces[i];
        }
        const float* depth = planes_.depth + start;
        for (std::size_t i = 0; i < width / 2; ++i) {
            depths_[i] = depth[2 * i];
            last_depths_[i] = depth[width + 2 * i + 1];
        }
        return SampleQuad{{}, seen, 0, 0, 0, 0}.has_sprite();
    }

    SampleQuad operator[](std::ptrdiff_t column) const {
        const std::ptrdiff_t top = 2 * column;
        const std::ptrdiff_t bottom = top + planes_.width;
        return {
            .colors = {color_[top], color_[top + 1], color_[bottom], color_[bottom + 1]},
            .surfaces = surfaces_[column],
            .depth = depths_[column],
            .light = static_cast<int>(shading_[column] & 0xFFU),
            .noise = static_cast<int>(shading_[column] >> 16U & 0xFFU),
            .last_depth = last_depths_[column],
        };
    }

private:
    static std::uint32_t pair_at(const std::uint8_t* bytes, std::size_t index) {
        return bytes[2 * index] | bytes[2 * index + 1] << 8U;
    }

    agd_planes planes_;
    const agd_color* color_ = nullptr;
    std::vector<std::uint32_t> surfaces_;
    std::vector<std::uint32_t> shading_; ///< light in the low byte, and noise from bit 16
    std::vector<float> depths_;
    std::vector<float> last_depths_;
};

/// Sets each cell of the grid to `draw_map(quad, column, row)`, with SIMD. The few cells that show
/// a sprite are then redrawn, one at a time, by `draw_sprite(quad, column, row)`.
template <class DrawMap, class DrawSprite>
VECTORIZED void draw_quads(const agd_planes& planes, const agd_grid& grid, DrawMap draw_map,
                           DrawSprite draw_sprite) {
    const int columns = grid.columns;
    QuadRow quads{planes};
    for (int row = 0; row < grid.rows; ++row) {
        const bool has_sprites = quads.read(row);
        agd_cell* cells = grid.cells + row * columns;
        draw_in_vectors(cells, columns,
                        [&](int column) { return draw_map(quads[column], column, row); });
        for (int column = 0; has_sprites && column < columns; ++column) {
            if (const SampleQuad quad = quads[column]; quad.has_sprite()) {
                cells[column] = draw_sprite(quad, column, row);
            }
        }
    }
}

constexpr agd_cell plain(agd_color color) {
    return {' ', color, color};
}

/// The half block that best matches the samples, or a blank if they are nearly one colour.
inline agd_cell half_block(const SampleQuad& quad) {
    const int down = contrast(quad.top(), quad.bottom());
    const int across = contrast(quad.left(), quad.right());
    return either(std::max(down, across) < 12, plain(quad.mean()),
                  either(down >= across, agd_cell{U'▀', quad.top(), quad.bottom()},
                         agd_cell{U'▌', quad.left(), quad.right()}));
}

/// A half block or, where one corner differs from the other three, a quadrant block.
inline agd_cell sharp_block(const SampleQuad& quad) {
    constexpr std::array<char32_t, 4> corners{U'▘', U'▝', U'▖', U'▗'};
    agd_cell best = half_block(quad);
    int sharpest = 12 + contrast(best.foreground, best.background);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto& colors = quad.colors;
        const agd_color rest = mix(average(colors[i ^ 1U], colors[i ^ 2U]), colors[i ^ 3U], 85);
        // At equal contrast, a 1:3 split fits the samples about 7/8 as well as a 2:2 split.
        const int sharpness = contrast(colors[i], rest) * 7 / 8;
        best = either(sharpness > sharpest, agd_cell{corners[i], colors[i], rest}, best);
        sharpest = std::max(sharpest, sharpness);
    }
    return best;
}

} // namespace support
