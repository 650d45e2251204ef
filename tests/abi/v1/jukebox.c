/* A mode for hearing: it shoots to either side, plays a MIDI file, and shows its option `label` as
 * it was when it last heard that the settings had changed. It is careless with stderr. */
#include <agdoom/ext/audio.h>
#include <agdoom/mode.h>

#include <stdio.h>
#include <stdlib.h>

enum { LEFT, RIGHT, PAUSE, SHOT_SAMPLES = 2205, SHOT_RATE = 11025 };

typedef struct {
    const agd_host* host;
    const agd_host_audio* audio;
    uint32_t shot;
    bool paused;
    char line[60];
} jukebox;

static void read_label(jukebox* self) {
    snprintf(self->line, sizeof self->line, "Jukebox %s",
             self->host->option_text(self->host, "label"));
}

static void* create(const agd_host* host, const agd_launch* launch) {
    (void)launch;
    jukebox* self = calloc(1, sizeof *self);
    self->host = host;
    self->audio = host->get_extension(host, AGD_HOST_AUDIO);
    int16_t shot[SHOT_SAMPLES];
    for (int i = 0; i < SHOT_SAMPLES; ++i) {
        shot[i] = i % 20 < 10 ? 12000 : -12000;
    }
    self->shot = self->audio->add_clip(host, shot, SHOT_SAMPLES, SHOT_RATE);
    FILE* song = fopen(host->option_text(host, "song"), "rb");
    if (song != NULL) {
        uint8_t midi[4096];
        self->audio->play_music(host, midi, (uint32_t)fread(midi, 1, sizeof midi, song), true);
        fclose(song);
    }
    read_label(self);
    return self;
}

static uint32_t on_event(void* instance, const agd_event* event) {
    jukebox* self = instance;
    if (event->type == AGD_EVENT_SETTINGS) {
        read_label(self);
    } else if (event->action == PAUSE) {
        self->paused = !self->paused;
        fputs("a library grumbles\n", stderr);
    }
    return self->paused ? AGD_MODE_WAITING : AGD_MODE_RUNNING;
}

static uint32_t on_tick(void* instance, const agd_tick* tick) {
    const jukebox* self = instance;
    if (tick->held & 1U << LEFT) {
        self->audio->play(self->host, self->shot, 0, 1, 0.25F);
    }
    if (tick->held & 1U << RIGHT) {
        self->audio->play(self->host, self->shot, 0, 0.25F, 1);
    }
    return AGD_MODE_RUNNING;
}

static bool draw(void* instance, const agd_frame* frame) {
    const jukebox* self = instance;
    const char* text = self->paused ? "Paused" : self->line;
    for (int i = 0; text[i] != '\0'; ++i) {
        frame->overlay.cells[i] = (agd_cell){(uint8_t)text[i], 0xFFFFFF, 0};
    }
    return true;
}

static const agd_mode mode = {
    .size = sizeof mode,
    .tick_rate = 35,
    .create = create,
    .destroy = free,
    .event = on_event,
    .tick = on_tick,
    .draw = draw,
};
static const agd_option options[] = {
    {sizeof(agd_option), AGD_OPTION_PATH, "song", "A MIDI file.", "", 0, 0, NULL},
    {sizeof(agd_option), AGD_OPTION_TEXT, "label", "What to show.", "plain", 0, 0, NULL},
};
static const agd_action actions[] = {
    {sizeof(agd_action), AGD_ACTION_TRIGGER, "shoot_left", "Shoot on the left", "h", NULL},
    {sizeof(agd_action), AGD_ACTION_TRIGGER, "shoot_right", "Shoot on the right", "l", NULL},
    {sizeof(agd_action), AGD_ACTION_COMMAND, "halt", "Pause or go on", "p", NULL},
};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "jukebox",
    .name = "Jukebox",
    .version = "1",
    .interface_id = AGD_MODE_INTERFACE,
    .functions = &mode,
    .options = options,
    .option_count = 2,
    .actions = actions,
    .action_count = 3,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
