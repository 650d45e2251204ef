// The pixel renderer: the sharpest picture that cells can give, in the finest blocks at hand.

#include "support/abi/plugin.hpp"
#include "support/render/block_fit.hpp"

#include <agdoom/renderer.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace {

using namespace support;

struct Blocks {
    std::string_view name;
    std::uint32_t across;
    std::uint32_t down;
};

constexpr std::array all_blocks{Blocks{"halves", 1, 2}, Blocks{"quadrants", 2, 2},
                                Blocks{"sextants", 2, 3}, Blocks{"octants", 2, 4}};

struct Pixel {
    const agd_host* host;
};

void choose_samples(void* self, std::uint32_t* across, std::uint32_t* down) {
    const agd_host* host = static_cast<Pixel*>(self)->host;
    const auto* chosen =
        std::ranges::find(all_blocks, host->option_text(host, "blocks"), &Blocks::name);
    *across = chosen != all_blocks.end() ? chosen->across : 2;
    *down = chosen != all_blocks.end() ? chosen->down : finest_block_rows(host);
}

constexpr agd_renderer renderer{
    .size = sizeof(agd_renderer),
    .samples_x = 2,
    .samples_y = 2,
    .glyphs = 0,
    .create = create<Pixel>,
    .destroy = destroy<Pixel>,
    .render = [](void* /*self*/, const agd_planes* planes,
                 const agd_grid* grid) noexcept { draw_blocks(*planes, *grid); },
    .choose_samples = choose_samples,
};

constexpr std::array options{agd_option{
    sizeof(agd_option), AGD_OPTION_CHOICE, "blocks",
    "How finely a cell is divided. auto takes the finest that the terminal is known to draw.",
    "auto", 0, 0, "auto halves quadrants sextants octants"}};

constexpr agd_descriptor descriptor = describe(
    {"pixel", "The sharpest picture in cells", AGD_RENDERER_INTERFACE, &renderer, options});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
