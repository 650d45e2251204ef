#include "support/render/block_fit.hpp"

#include "common/blocks.hpp"
#include "support/math/color.hpp"
#include "support/render/cracks.hpp"

#include <agdoom/ext/display.h>

#include <array>
#include <utility>

namespace support {
namespace {

/// Two colours closer than this, summed over the channels, look the same. The cell is then drawn as
/// a blank, which costs the terminal less than half as much as a block.
constexpr int flat_contrast = 21;

/// Calls `visit(i)` for each `i` below `Count`, unrolled, since a nested loop would prevent SIMD.
template <std::size_t Count, class Visit>
void unrolled(Visit visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(Index), ...);
    }(std::make_index_sequence<Count>{});
}

/// The block glyph for a bit mask of foreground samples, one bit per sample in reading order.
template <std::size_t Count>
constexpr char32_t block_for(unsigned pattern) {
    if constexpr (Count == 2) {
        return U" ▀▄█"[pattern];
    } else if constexpr (Count == 4) {
        return common::quadrants[pattern];
    } else if constexpr (Count == 6) {
        return common::sextant(pattern);
    } else {
        return common::octants[pattern];
    }
}

template <std::size_t Count>
constexpr auto blocks_by_pattern = [] {
    std::array<char32_t, 1U << Count> blocks{};
    for (unsigned pattern = 0; pattern < blocks.size(); ++pattern) {
        blocks[pattern] = block_for<Count>(pattern);
    }
    return blocks;
}();

/// A sum of colours, with spare bits between the channels so that they cannot overflow.
struct ColorSum {
    std::uint32_t red_and_blue = 0;
    std::uint32_t greens = 0;

    void add(agd_color color) {
        red_and_blue += color & 0xFF00FFU;
        greens += color & 0xFF00U;
    }

    [[nodiscard]] ColorSum less(ColorSum part) const {
        return {red_and_blue - part.red_and_blue, greens - part.greens};
    }

    [[nodiscard]] agd_color mean(int count) const {
        const std::uint32_t share = quotient(65535 + count, std::max(count, 1)); // in 65536ths
        return ((red_and_blue >> 16U) * share & 0xFF0000U) | (greens * share >> 16U & 0xFF00U) |
               (red_and_blue & 0xFFFFU) * share >> 16U;
    }
};

/// Splits the samples into two groups at the midpoint of the colour axis along which they differ
/// most. That is nearly always the best split, at a fraction of the cost of trying them all.
template <std::size_t Count>
agd_cell fit_block(const std::array<agd_color, Count>& colors) {
    ColorSum whole;
    unrolled<Count>([&](std::size_t i) { whole.add(colors[i]); });
    const agd_color mean = whole.mean(Count);

    agd_color odd = mean; // the sample that is farthest from the mean
    int farthest = 0;
    unrolled<Count>([&](std::size_t i) {
        const int distance = contrast(colors[i], mean);
        odd = either(distance >= farthest, colors[i], odd);
        farthest = std::max(farthest, distance);
    });

    const auto along = [&](agd_color color) {
        return red(color) * (red(odd) - red(mean)) + green(color) * (green(odd) - green(mean)) +
               blue(color) * (blue(odd) - blue(mean));
    };
    int least = along(colors[0]);
    int most = least;
    unrolled<Count>([&](std::size_t i) {
        least = std::min(least, along(colors[i]));
        most = std::max(most, along(colors[i]));
    });

    int pattern = 0;
    int inked = 0;
    ColorSum ink;
    unrolled<Count>([&](std::size_t i) {
        const bool beyond = 2 * along(colors[i]) > least + most;
        pattern |= either(beyond, 1 << i, 0);
        inked += either(beyond, 1, 0);
        ink.add(either(beyond, colors[i], 0U));
    });
    const agd_color near = whole.less(ink).mean(static_cast<int>(Count) - inked);
    const agd_color far = ink.mean(inked);

    // A glyph and its inverse can draw the same shape. With the brighter colour always in the
    // foreground, neighbouring cells can often share the terminal's current colours (SGR state).
    const bool swap = luma(far) <= luma(near);
    const agd_cell block{blocks_by_pattern<Count>[pattern ^ either(swap, (1 << Count) - 1, 0)],
                         either(swap, near, far), either(swap, far, near)};
    return either(any(farthest < flat_contrast / 2, contrast(near, far) < flat_contrast),
                  plain(mean), block);
}

template <std::size_t Across, std::size_t Down>
VECTORIZED void fit_blocks(const agd_planes& planes, const agd_grid& grid) {
    const std::size_t width = planes.width;
    for (int row = 0; row < grid.rows; ++row) {
        const agd_color* samples = planes.color + row * Down * width;
        draw_in_vectors(grid.cells + row * grid.columns, grid.columns, [=](int column) {
            std::array<agd_color, Across * Down> colors;
            unrolled<Across * Down>([&](std::size_t i) {
                colors[i] = (samples + i / Across * width)[column * Across + i % Across];
            });
            return fit_block(colors);
        });
    }
}

} // namespace

std::uint32_t finest_block_rows(const agd_host* host) {
    const auto* display =
        static_cast<const agd_host_display*>(host->get_extension(host, AGD_HOST_DISPLAY));
    return display != nullptr ? display->block_rows(host) : 2;
}

void draw_blocks(const agd_planes& planes, const agd_grid& grid) {
    constexpr std::array by_samples{fit_blocks<1, 2>, fit_blocks<2, 2>, fit_blocks<2, 3>,
                                    fit_blocks<2, 4>};
    const int samples = planes.width / grid.columns * (planes.height / grid.rows);
    by_samples.at(samples / 2 - 1)(planes, grid);
    draw_cracks(planes, grid);
}

} // namespace support
