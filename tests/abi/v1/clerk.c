/* A mode that shows what the core tells it. Its one action asks for another renderer. */
#include <agdoom/ext/saves.h>
#include <agdoom/ext/settings.h>
#include <agdoom/mode.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const agd_host* host;
    char said[256];
} clerk;

static void say(clerk* self, const char* words) {
    const size_t used = strlen(self->said);
    snprintf(self->said + used, sizeof self->said - used, "%s ", words ? words : "done");
}

/* Given the option "save", it begins by writing that text to slot 1. */
static void* create(const agd_host* host, const agd_launch* launch) {
    (void)launch;
    clerk* self = calloc(1, sizeof(clerk));
    const char* text = host->option_text(host, "save");
    if (self != NULL) {
        self->host = host;
        const agd_host_saves* saves = host->get_extension(host, AGD_HOST_SAVES);
        say(self, *text != '\0' ? saves->write(host, "clerk", 1, text) : "keys:");
    }
    return self;
}

static uint32_t event(void* instance, const agd_event* key) {
    clerk* self = instance;
    const agd_host_settings* settings = self->host->get_extension(self->host, AGD_HOST_SETTINGS);
    const char* wish = self->host->option_text(self->host, "wish");
    say(self, key->action == 0 ? settings->set(self->host, "video.renderer", wish) : key->key);
    return AGD_MODE_RUNNING;
}

static uint32_t tick(void* self, const agd_tick* held) {
    (void)self, (void)held;
    return AGD_MODE_RUNNING;
}

static bool draw(void* instance, const agd_frame* frame) {
    const clerk* self = instance;
    const agd_planes* planes = frame->begin_view(frame, 0, 10, 8, 1);
    memset(planes->color, 0, sizeof(agd_color) * planes->width * planes->height);
    char line[400];
    snprintf(line, sizeof line, "glyphs=%u renderer=%s %s", frame->glyphs,
             self->host->option_text(self->host, "video.renderer"), self->said);
    for (size_t i = 0; line[i] != '\0'; ++i) {
        frame->overlay.cells[i] = (agd_cell){(unsigned char)line[i], 0xFFFFFF, 0};
    }
    return true;
}

static const agd_mode mode = {
    .size = sizeof mode,
    .tick_rate = 35,
    .create = create,
    .destroy = free,
    .event = event,
    .tick = tick,
    .draw = draw,
};
static const agd_option options[] = {
    {sizeof(agd_option), AGD_OPTION_TEXT, "save", "A text to save.", "", 0, 0, NULL},
    {sizeof(agd_option), AGD_OPTION_TEXT, "wish", "The renderer to ask for.", "block", 0, 0, NULL},
};
static const agd_action choose = {sizeof choose, AGD_ACTION_COMMAND, "choose", "Choose", "c", NULL};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "clerk",
    .name = "Clerk",
    .version = "1",
    .interface_id = AGD_MODE_INTERFACE,
    .functions = &mode,
    .options = options,
    .option_count = 2,
    .actions = &choose,
    .action_count = 1,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
