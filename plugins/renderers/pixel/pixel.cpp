// The pixel renderer, the sharpest picture that cells can give. Each cell's samples are split into
// the two colours that fit them best, and drawn with the block glyph of that shape.

#include "support/abi/plugin.hpp"
#include "support/math/color.hpp"
#include "support/render/cracks.hpp"

#include <agdoom/renderer.h>

#include <array>
#include <string_view>
#include <utility>

namespace {

using namespace support;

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
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[pattern];
    } else {
        // Unicode's sextants are in mask order, but omit the two half blocks, which already
        // existed.
        constexpr char32_t first_sextant = 0x1FB00;
        constexpr unsigned left_half = 0b010101;
        return pattern % left_half == 0 ? U" ▌▐█"[pattern / left_half]
                                        : first_sextant + pattern - 1 - pattern / left_half;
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
struct Sum {
    std::uint32_t red_and_blue = 0;
    std::uint32_t greens = 0;

    void add(agd_color color) {
        red_and_blue += color & 0xFF00FFU;
        greens += color & 0xFF00U;
    }

    [[nodiscard]] Sum less(Sum part) const {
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
agd_cell fit(const std::array<agd_color, Count>& colors) {
    Sum whole;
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
    Sum ink;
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
VECTORIZED void draw(const agd_planes& planes, const agd_grid& grid) {
    const std::size_t width = planes.width;
    for (int row = 0; row < grid.rows; ++row) {
        const agd_color* samples = planes.color + row * Down * width;
        draw_in_vectors(grid.cells + row * grid.columns, grid.columns, [=](int column) {
            std::array<agd_color, Across * Down> colors;
            unrolled<Across * Down>([&](std::size_t i) {
                colors[i] = (samples + i / Across * width)[column * Across + i % Across];
            });
            return fit(colors);
        });
    }
}

struct Blocks {
    std::string_view name;
    std::uint32_t across;
    std::uint32_t down;
    void (*draw)(const agd_planes& planes, const agd_grid& grid);
};

constexpr std::array all_blocks{
    Blocks{"quadrants", 2, 2, draw<2, 2>},
    Blocks{"halves", 1, 2, draw<1, 2>},
    Blocks{"sextants", 2, 3, draw<2, 3>},
};

struct Pixel {
    const agd_host* host;
    const Blocks* blocks = all_blocks.data();
};

void choose_samples(void* self, std::uint32_t* across, std::uint32_t* down) {
    auto& pixel = *static_cast<Pixel*>(self);
    const std::string_view name = pixel.host->option_text(pixel.host, "blocks");
    for (const Blocks& blocks : all_blocks) {
        pixel.blocks = blocks.name == name ? &blocks : pixel.blocks;
    }
    *across = pixel.blocks->across;
    *down = pixel.blocks->down;
}

void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    static_cast<Pixel*>(self)->blocks->draw(*planes, *grid);
    draw_cracks(*planes, *grid);
}

constexpr agd_renderer renderer{
    .size = sizeof(agd_renderer),
    .samples_x = all_blocks[0].across,
    .samples_y = all_blocks[0].down,
    .glyphs = 0,
    .create = create<Pixel>,
    .destroy = destroy<Pixel>,
    .render = render,
    .choose_samples = choose_samples,
};

constexpr std::array options{agd_option{
    sizeof(agd_option), AGD_OPTION_CHOICE, "blocks",
    "How finely a cell is divided. Sextants are the sharpest, but not every terminal has them.",
    "quadrants", 0, 0, "halves quadrants sextants"}};

constexpr agd_descriptor descriptor =
    describe({"pixel", "The sharpest picture", AGD_RENDERER_INTERFACE, &renderer, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
