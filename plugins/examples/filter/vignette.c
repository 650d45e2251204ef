/* An example filter: the picture darkens toward its corners, and monsters are underlined in red.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --warp E1M1
 *
 * See agdoom-plugin(7). MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/filter.h>

/* `share` is in 256ths. */
static agd_color dimmed(agd_color color, uint32_t share) {
    return ((color & 0xFF00FFU) * share >> 8U & 0xFF00FFU) |
           ((color & 0xFF00U) * share >> 8U & 0xFF00U);
}

/* Before the renderer, which then picks fainter glyphs for the corners by itself. */
static void samples(void* self, const agd_planes* planes) {
    (void)self;
    for (int32_t y = 0; y < planes->height; ++y) {
        for (int32_t x = 0; x < planes->width; ++x) {
            const double across = (x + 0.5) / planes->width - 0.5;
            const double down = (y + 0.5) / planes->height - 0.5;
            const uint32_t share = (uint32_t)(256 - 480 * (across * across + down * down));
            const int32_t at = y * planes->width + x;
            planes->color[at] = dimmed(planes->color[at], share);
            planes->light[at] = (uint8_t)(planes->light[at] * share >> 8U);
        }
    }
}

/* A cell may have several samples, whichever the renderer is. This takes its first. */
static bool is_monster(const agd_planes* planes, const agd_grid* grid, int32_t x, int32_t y) {
    const int32_t row = y * (planes->height / grid->rows);
    const int32_t column = x * (planes->width / grid->columns);
    return planes->surface[row * planes->width + column] == AGD_SURFACE_MONSTER;
}

/* After the renderer. A glyph must be among those that it allows. */
static void cells(void* self, const agd_planes* planes, const agd_grid* grid, uint32_t glyphs) {
    (void)self;
    const agd_cell line = {glyphs == AGD_GLYPHS_ASCII ? '=' : 0x2580, 0xFF3030, 0x600000};
    for (int32_t y = 1; y < grid->rows; ++y) {
        for (int32_t x = 0; x < grid->columns; ++x) {
            if (is_monster(planes, grid, x, y - 1) && !is_monster(planes, grid, x, y)) {
                grid->cells[y * grid->columns + x] = line;
            }
        }
    }
}

static const agd_filter filter = {.size = sizeof filter, .samples = samples, .cells = cells};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "vignette",
    .name = "Dark corners",
    .version = "1.0",
    .interface_id = AGD_FILTER_INTERFACE,
    .functions = &filter,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
