/* A renderer that its author is working on. Its later build has an option, and may fail to start.
 */
#include <agdoom/renderer.h>

#include <stdlib.h>

static void* create(const agd_host* host) {
    const char letter = *(IS_LATER ? host->option_text(host, "letter") : "1");
    if (letter == '!') {
        host->fail(host, AGD_FAULT_ENVIRONMENT, "it is not finished");
        return NULL;
    }
    char* self = malloc(1);
    *self = letter;
    return self;
}

static void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    (void)planes;
    for (int32_t i = 0; i < grid->columns * grid->rows; ++i) {
        grid->cells[i] = (agd_cell){*(uint8_t*)self, 0xFFFFFF, 0};
    }
}

static const agd_renderer renderer = {sizeof renderer, 1 + IS_LATER, 1,      0,
                                      create,          free,         render, NULL};
static const agd_option letter = {
    sizeof letter, AGD_OPTION_TEXT, "letter", "What to draw with.", "2", 0, 0, NULL};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "draft",
    .name = "Draft",
    .version = "1",
    .interface_id = AGD_RENDERER_INTERFACE,
    .functions = &renderer,
    .options = &letter,
    .option_count = IS_LATER,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
