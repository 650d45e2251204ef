// The bitmap renderer: true pixels, where the terminal has them. Elsewhere it looks as pixel does.

#include "support/abi/plugin.hpp"
#include "support/render/block_fit.hpp"

#include <agdoom/ext/image.h>
#include <agdoom/renderer.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace {

using namespace support;

constexpr int small_width = 320;
constexpr int small_height = 200;

struct BitmapRenderer {
    const agd_host* host;
};

/// Each cell has a whole number of pixels, so the small size is rounded up and the large one down.
void choose_image_samples(void* self, const agd_image_view* view, std::uint32_t* across,
                          std::uint32_t* down) {
    const agd_host* host = static_cast<BitmapRenderer*>(self)->host;
    const std::string_view size = host->option_text(host, "size");
    const bool is_large = size == "auto" ? view->is_local : size == "640x400";
    const auto samples = [&](int small, int cells) {
        return std::max((small + cells - 1) / cells, is_large ? 2 * small / cells : 1);
    };
    *across = samples(small_width, view->columns);
    *down = samples(small_height, view->rows);
}

constexpr agd_renderer_image image{
    .size = sizeof(agd_renderer_image),
    .choose_samples = choose_image_samples,
    .render =
        [](void* /*self*/, const agd_planes* planes, agd_color* pixels) noexcept {
            std::copy_n(planes->color, planes->width * planes->height, pixels);
        },
};

constexpr agd_renderer renderer{
    .size = sizeof(agd_renderer),
    .samples_x = 2,
    .samples_y = 2,
    .glyphs = 0,
    .create = create<BitmapRenderer>,
    .destroy = destroy<BitmapRenderer>,
    .render = [](void* /*self*/, const agd_planes* planes,
                 const agd_grid* grid) noexcept { draw_blocks(*planes, *grid); },
    .choose_samples =
        [](void* self, std::uint32_t* /*across*/, std::uint32_t* down) noexcept {
            *down = finest_block_rows(static_cast<BitmapRenderer*>(self)->host);
        },
};

const void* find_extension(const char* id) {
    return std::string_view{id} == AGD_RENDERER_IMAGE ? &image : nullptr;
}

constexpr std::array options{
    agd_option{sizeof(agd_option), AGD_OPTION_CHOICE, "size",
               "The picture's pixels. auto takes the larger where they go by shared memory.",
               "auto", 0, 0, "auto 320x200 640x400"}};

constexpr agd_descriptor descriptor = describe(
    {"bitmap", "True pixels", AGD_RENDERER_INTERFACE, &renderer, options, {}, find_extension});

} // namespace

constexpr agd_entry agd_plugin_entry = support::entry_for(descriptor);
