// For renderers that take two by two samples a cell: reading them, and drawing outlines sharply.
#pragma once

#include "support/color.hpp"
#include "support/surfaces.hpp"

#include <array>

namespace support {

/// One cell's samples.
struct Patch {
    std::array<agd_color, 4> colors; ///< top left, top right, bottom left, bottom right
    std::array<std::uint8_t, 4> surfaces;

    // Of the first sample.
    float depth;
    int light;
    int noise;

    bool on_edge; ///< of a surface, or of something in front of another

    [[nodiscard]] std::uint8_t surface() const { return surfaces[0]; }

    [[nodiscard]] bool has_sprite() const { return is_sprite(std::ranges::max(surfaces)); }

    [[nodiscard]] agd_color top() const { return average(colors[0], colors[1]); }
    [[nodiscard]] agd_color bottom() const { return average(colors[2], colors[3]); }
    [[nodiscard]] agd_color left() const { return average(colors[0], colors[2]); }
    [[nodiscard]] agd_color right() const { return average(colors[1], colors[3]); }
    [[nodiscard]] agd_color mean() const { return average(top(), bottom()); }
};

inline Patch read_patch(const agd_planes& planes, int column, int row) {
    const std::size_t a = std::size_t{2} * row * planes.width + std::size_t{2} * column;
    const std::size_t b = a + planes.width;
    Patch patch{
        .colors = {planes.color[a], planes.color[a + 1], planes.color[b], planes.color[b + 1]},
        .surfaces = {planes.surface[a], planes.surface[a + 1], planes.surface[b],
                     planes.surface[b + 1]},
        .depth = planes.depth[a],
        .light = planes.light[a],
        .noise = planes.noise[a],
        .on_edge = false,
    };
    // Floors recede quickly by nature, so only on a wall does a jump in depth mark an edge.
    const std::uint8_t first = patch.surface();
    patch.on_edge =
        patch.surfaces != std::array{first, first, first, first} ||
        (is_wall(first) && std::abs(planes.depth[b + 1] - patch.depth) > patch.depth / 8);
    return patch;
}

/// Sets each cell of the grid to `draw(patch, column, row)`.
template <class Draw>
void draw_patches(const agd_planes& planes, const agd_grid& grid, Draw draw) {
    agd_cell* cell = grid.cells;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            *cell++ = draw(read_patch(planes, column, row), column, row);
        }
    }
}

constexpr agd_cell plain(agd_color color) {
    return {' ', color, color};
}

/// The half block that best keeps the patch's shape.
inline agd_cell half_block(const Patch& patch) {
    const int down = contrast(patch.top(), patch.bottom());
    const int across = contrast(patch.left(), patch.right());
    if (std::max(down, across) < 12) {
        return plain(patch.mean());
    }
    return down >= across ? agd_cell{U'▀', patch.top(), patch.bottom()}
                          : agd_cell{U'▌', patch.left(), patch.right()};
}

/// A half block or, where one corner stands apart from the other three, a quarter block.
inline agd_cell sharp_block(const Patch& patch) {
    constexpr std::array<char32_t, 4> corners{U'▘', U'▝', U'▖', U'▗'};
    agd_cell best = half_block(patch);
    int sharpest = 12 + contrast(best.foreground, best.background);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto& colors = patch.colors;
        const agd_color rest = mix(average(colors[i ^ 1U], colors[i ^ 2U]), colors[i ^ 3U], 85);
        // A split of one from three explains 7/8 as much as an even split of the same contrast.
        if (const int sharpness = contrast(colors[i], rest) * 7 / 8; sharpness > sharpest) {
            sharpest = sharpness;
            best = {corners[i], colors[i], rest};
        }
    }
    return best;
}

} // namespace support
