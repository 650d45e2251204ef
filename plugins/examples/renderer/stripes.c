/* An example renderer: a monochrome monitor with scan lines, on which monsters glow red.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --renderer stripes
 *
 * agdoom-plugin(7) walks through it. MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/renderer.h>

#include <stdlib.h>
#include <string.h>

struct Stripes {
    agd_color phosphor;
};

/* Editing the config creates a new instance, so the options need to be read only here. */
static void* create(const agd_host* host) {
    struct Stripes* self = malloc(sizeof *self);
    if (self == NULL) {
        host->fail(host, AGD_FAULT_ENVIRONMENT, "stripes: out of memory");
        return NULL;
    }
    const bool amber = strcmp(host->option_text(host, "phosphor"), "amber") == 0;
    self->phosphor = amber ? 0xFFB030 : 0x50FF70;
    return self;
}

/* From 0 to 255. */
static uint32_t brightness(agd_color color) {
    const uint32_t sum = (color >> 16) + (color >> 8 & 0xFF) + (color & 0xFF);
    return sum < 2 * 255 ? sum / 2 : 255;
}

static agd_color dimmed(agd_color color, uint32_t level) {
    return ((color & 0xFF00FF) * level >> 8 & 0xFF00FF) | ((color & 0xFF00) * level >> 8 & 0xFF00);
}

static void render(void* instance, const agd_planes* planes, const agd_grid* grid) {
    const struct Stripes* self = instance;

    /* With one sample a cell, the planes have the same shape as the grid. */
    for (int32_t i = 0; i < grid->columns * grid->rows; ++i) {
        const bool monster = planes->surface[i] == AGD_SURFACE_MONSTER;
        const agd_color ink = monster ? 0xFF4030 : self->phosphor;
        const uint32_t light = brightness(planes->color[i]);
        const uint32_t level = monster ? 128 + light / 2 : light;
        grid->cells[i] = (agd_cell){
            .glyph = 0x2580, /* the upper half block */
            .foreground = dimmed(ink, level),
            .background = dimmed(ink, level / 2),
        };
    }
}

static const agd_renderer renderer = {
    .size = sizeof renderer,
    .samples_x = 1,
    .samples_y = 1,
    .create = create,
    .destroy = free,
    .render = render,
};

/* This becomes plugin.stripes.phosphor in the config. */
static const agd_option phosphor = {
    .size = sizeof phosphor,
    .type = AGD_OPTION_CHOICE,
    .name = "phosphor",
    .help = "The monitor's colour.",
    .default_value = "green",
    .choices = "green amber",
};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "stripes",
    .name = "Scan lines",
    .version = "1.0",
    .interface_id = AGD_RENDERER_INTERFACE,
    .functions = &renderer,
    .options = &phosphor,
    .option_count = 1,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
