/* A renderer that knows only the public headers: one letter, on the colours of the picture. */
#include <agdoom/renderer.h>

#include <string.h>

static void* create(const agd_host* host) {
    if (strcmp(host->option_text(host, "letter"), "none") == 0) {
        host->fail(host, AGD_FAULT_ENVIRONMENT, "there is no letter to draw with");
        return NULL;
    }
    return (void*)host;
}

static void destroy(void* self) {
    (void)self;
}

static void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    const agd_host* host = self;
    const char* letter = host->option_text(host, "letter");
    size_t at = 0;
    const uint32_t glyph = *letter != '\0' ? agd_next_glyph(letter, strlen(letter), &at) : ' ';
    for (int32_t y = 0; y < grid->rows; ++y) {
        for (int32_t x = 0; x < grid->columns; ++x) {
            const agd_color color = planes->color[(2 * y * planes->width) + x];
            grid->cells[(y * grid->columns) + x] = (agd_cell){glyph, 0xFFFFFF, color};
        }
    }
}

/* With the letter W, it asks for more samples across than there can be. */
static void choose_samples(void* self, uint32_t* samples_x, uint32_t* samples_y) {
    const agd_host* host = self;
    if (strcmp(host->option_text(host, "letter"), "W") == 0) {
        *samples_x = 99;
        *samples_y += 1;
    }
}

static const agd_renderer renderer = {
    .size = sizeof renderer,
    .samples_x = 1,
    .samples_y = 2,
    .create = create,
    .destroy = destroy,
    .render = render,
    .choose_samples = choose_samples,
};
static const agd_option letter = {
    sizeof letter, AGD_OPTION_TEXT, "letter", "What to draw with.", "Q", 0, 0, NULL};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "letters",
    .name = "One letter",
    .version = "1.2.3",
    .interface_id = AGD_RENDERER_INTERFACE,
    .functions = &renderer,
    .options = &letter,
    .option_count = 1,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
