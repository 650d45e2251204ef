/* Several plugins in one file, each unusable in its own way, and then one that is sound. */
#include <agdoom/renderer.h>

static void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    (void)self, (void)planes;
    grid->cells[0].glyph = '!';
}

static const agd_renderer whole = {
    .size = sizeof whole, .samples_x = 1, .samples_y = 1, .render = render};
static const agd_renderer too_short = {
    .size = offsetof(agd_renderer, render), .samples_x = 1, .samples_y = 1, .render = render};
static const agd_renderer null_function = {
    .size = sizeof null_function, .samples_x = 1, .samples_y = 1};

#define PLUGIN(id, interface_id, table)                                                            \
    {sizeof(agd_descriptor), id, "Flawed", "1", interface_id, &(table), NULL, 0, NULL, 0, NULL, 0}

static const agd_descriptor descriptors[] = {
    PLUGIN("too_short", AGD_RENDERER_INTERFACE, too_short),
    PLUGIN("null_function", AGD_RENDERER_INTERFACE, null_function),
    PLUGIN("stranger", "agdoom.smell/1", whole),
    PLUGIN("survivor", AGD_RENDERER_INTERFACE, whole),
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION,
                                    sizeof descriptors / sizeof *descriptors, descriptors};
