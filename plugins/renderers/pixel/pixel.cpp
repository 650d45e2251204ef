// The sharpest picture that cells can give: each cell's samples are split into the two colours that
// fit them best, and drawn with the block that has that shape.

#include "support/abi.hpp"
#include "support/color.hpp"
#include "support/cracks.hpp"

#include <agdoom/renderer.h>

#include <array>
#include <bit>
#include <string_view>

namespace {

using namespace support;

/// Two colours closer than this, summed over the channels, look like one, and a blank costs the
/// terminal less than half as much as a block.
constexpr int flat_contrast = 21;

/// The block that inks the samples of a pattern, which has a bit for each in reading order.
template <std::size_t Count>
constexpr char32_t block_for(unsigned pattern) {
    if constexpr (Count == 2) {
        return U" ▀▄█"[pattern];
    } else if constexpr (Count == 4) {
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[pattern];
    } else {
        // Unicode's sextants are in this order, less the two that it already had.
        constexpr char32_t first_sextant = 0x1FB00;
        constexpr unsigned left_half = 0b010101;
        return pattern % left_half == 0 ? U" ▌▐█"[pattern / left_half]
                                        : first_sextant + pattern - 1 - pattern / left_half;
    }
}

/// Colours added up, with room between the channels.
class Sum {
public:
    Sum() = default;
    explicit Sum(agd_color color)
        : lanes_((color & 0xFF00FFU) | std::uint64_t{color & 0xFF00U} << 32U) {}

    void add(Sum other, bool wanted = true) { lanes_ += wanted ? other.lanes_ : 0; }
    void remove(Sum other) { lanes_ -= other.lanes_; }

    [[nodiscard]] agd_color mean(int count) const {
        static constexpr std::array<std::uint64_t, 7> share{0,     65536, 32768, 21846,
                                                            16384, 13108, 10923};
        const auto channel = [&](unsigned shift) {
            return static_cast<agd_color>(((lanes_ >> shift) & 0xFFFFU) * share[count] >> 16U);
        };
        return channel(16) << 16U | channel(40) << 8U | channel(0);
    }

private:
    std::uint64_t lanes_ = 0;
};

/// Splits the samples halfway along the direction in which they differ most. That is nearly always
/// the best of all the splits, at a fraction of the cost of trying them.
template <std::size_t Count>
agd_cell fit(const std::array<agd_color, Count>& colors) {
    Sum all;
    for (const agd_color color : colors) {
        all.add(Sum{color});
    }
    const agd_color mean = all.mean(Count);
    std::uint32_t farthest = 0; // its contrast with the mean, above its colour's place
    for (std::uint32_t i = 0; i < Count; ++i) {
        farthest = std::max(farthest, contrast(colors[i], mean) * 8 + i);
    }
    if (farthest / 8 < flat_contrast / 2) {
        return {' ', mean, mean};
    }

    const agd_color odd = colors[farthest % 8];
    std::array<int, Count> along{};
    for (std::size_t i = 0; i < Count; ++i) {
        along[i] = red(colors[i]) * (red(odd) - red(mean)) +
                   green(colors[i]) * (green(odd) - green(mean)) +
                   blue(colors[i]) * (blue(odd) - blue(mean));
    }
    const int middle = std::ranges::min(along) + std::ranges::max(along);
    unsigned pattern = 0;
    int inked = 0;
    Sum ink;
    for (std::size_t i = 0; i < Count; ++i) {
        const bool beyond = 2 * along[i] > middle;
        pattern |= unsigned{beyond} << i;
        inked += int{beyond};
        ink.add(Sum{colors[i]}, beyond);
    }
    all.remove(ink);
    const agd_color near = all.mean(static_cast<int>(Count) - inked);
    const agd_color far = ink.mean(inked);
    if (contrast(near, far) < flat_contrast) {
        return {' ', mean, mean};
    }
    // Every shape can be drawn two ways. With the brighter colour always as ink, neighbours can
    // often share the terminal's pen.
    return luma(far) > luma(near)
               ? agd_cell{block_for<Count>(pattern), far, near}
               : agd_cell{block_for<Count>(pattern ^ ((1U << Count) - 1)), near, far};
}

template <std::size_t Across, std::size_t Down>
void draw(const agd_planes& planes, const agd_grid& grid) {
    const std::size_t width = planes.width;
    agd_cell* cell = grid.cells;
    for (int row = 0; row < grid.rows; ++row) {
        const agd_color* first = planes.color + row * Down * width;
        for (int column = 0; column < grid.columns; ++column, first += Across) {
            std::array<agd_color, Across * Down> colors{};
            for (std::size_t i = 0; i < colors.size(); ++i) {
                colors[i] = first[i / Across * width + i % Across];
            }
            *cell++ = fit(colors);
        }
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
    .create = create<Pixel>,
    .destroy = destroy<Pixel>,
    .render = render,
    .glyphs = 0,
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
