/* A plugin of each kind. Each is sound until its option `flaw` names a mistake for it to make. */
#include <agdoom/ext/state.h>
#include <agdoom/filter.h>
#include <agdoom/mode.h>
#include <agdoom/music.h>
#include <agdoom/renderer.h>
#include <agdoom/rules.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char flaw[32];
    int count;
    char text[32];
} sloppy;

static int shared_count;

static bool does(const void* self, const char* flaw) {
    return strcmp(((const sloppy*)self)->flaw, flaw) == 0;
}

static void* create(const agd_host* host) {
    sloppy* self = calloc(1, sizeof *self);
    snprintf(self->flaw, sizeof self->flaw, "%s", host->option_text(host, "flaw"));
    self->count = does(self, "typo") ? (int)host->option_number(host, "flwa") : 0;
    return self;
}

static void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    const int count = grid->columns * grid->rows;
    agd_cell cell = {does(self, "wide") ? 0xD55C : '.', does(self, "alpha") ? 0xFF000000 : 0xFFFFFF,
                     0};
    for (int i = does(self, "underrun") ? -1 : 0; i < count + does(self, "overrun"); ++i) {
        if (does(self, "control")) {
            cell.glyph = (uint8_t)"\x1b[2J\x9b\a\n"[i % 7];
        }
        if (!does(self, "odd") || grid->columns != 61 || i > 0) {
            grid->cells[i] = cell;
        }
    }
    if (does(self, "scribble")) {
        planes->color[0] = 0;
    } else if (does(self, "print")) {
        fputs("debug \x1b[5m\n", stdout);
    }
}

static const char* art(void* self) {
    return does(self, "art") ? "frame idle\n|x|q|\n" : "ink w ffffff\nframe idle\n|x|w|\n";
}

static void fire(void* instance, const agd_world* world, agd_weapon_tick* tick) {
    sloppy* self = instance;
    if (!tick->trigger) {
        return;
    }
    agd_hit hit = {.size = does(self, "unsized") ? 0 : sizeof hit};
    world->trace(world, world->eye, world->facing, 100, &hit);
    world->damage(world, hit.entity, does(self, "global") ? ++shared_count : ++self->count);
    tick->pose = does(self, "pose") ? "fire" : "idle";
    if (does(self, "crash")) {
        raise(SIGSEGV);
    } else if (does(self, "jump")) {
        void (*volatile nowhere)(void) = (void (*)(void))64; /* NOLINT(performance-no-int-to-ptr) */
        nowhere();
    }
    const char* look = does(self, "look") ? "grenade" : "plasma";
    world->launch(world, &(agd_missile){.size = sizeof(agd_missile), .look = look, .speed = 900});
    world->effect(world, does(self, "effect") ? "glitter" : "puff", hit.point);
    world->sound(world, does(self, "null") ? NULL : "PISTOL");
    world->sound(world, does(self, "sound") ? "PISTLO" : "CYBSIT");
}

static const char* save(void* instance) {
    sloppy* self = instance;
    snprintf(self->text, sizeof self->text, "%d", does(self, "forget") ? 0 : self->count);
    return self->text;
}

static bool load(void* instance, uint32_t version, const char* text) {
    (void)version;
    sloppy* self = instance;
    self->count = (int)(strtol(text, NULL, 10) % 1000);
    return !does(self, "refuse");
}

static void* open_at(const agd_host* host, uint32_t rate) {
    (void)rate;
    return create(host);
}

static int recurse(const volatile char* above) {
    volatile char frame[1024] = {*above};
    return frame[0] == 0 ? recurse(frame) + frame[1] : 0;
}

static bool listen(void* instance, const int16_t* samples, uint32_t frames) {
    sloppy* self = instance;
    self->count = samples[2 * frames - !does(self, "overrun")];
    return !does(self, "recurse") || recurse("") == 0;
}

static bool play(void* self, const uint8_t* midi, uint32_t size, bool loop) {
    (void)loop;
    ((sloppy*)self)->count = size > 0 && midi[does(self, "trusting") ? 22 : 0] != 1;
    return true;
}

static void hum(void* instance, float* samples, uint32_t frames) {
    const sloppy* self = instance;
    for (uint32_t i = 0; i < (does(self, "mono") ? frames : 2 * frames); ++i) {
        samples[i] = (float)self->count / 2;
    }
}

static void* start(const agd_host* host, const agd_launch* launch) {
    (void)launch;
    return create(host);
}

static uint32_t on_event(void* self, const agd_event* event) {
    return does(self, "strict") && event->type > AGD_EVENT_SETTINGS ? 0 : AGD_MODE_RUNNING;
}

static uint32_t on_tick(void* instance, const agd_tick* tick) {
    sloppy* self = instance;
    self->count += does(self, "global") ? ++shared_count : (int)tick->held;
    return AGD_MODE_RUNNING;
}

static bool draw(void* instance, const agd_frame* frame) {
    sloppy* self = instance;
    self->count += does(self, "restless");
    frame->overlay.cells[does(self, "wishful") ? 99 * 39 : 0].glyph = '0' + self->count % 10;
    if (does(self, "tall")) {
        frame->begin_view(frame, 0, 1, 10, frame->overlay.rows);
    }
    return !does(self, "blank") || frame->begin_view(frame, 0, 0, 10, 10) != NULL;
}

static const char* describe(void* instance) {
    sloppy* self = instance;
    snprintf(self->text, sizeof self->text, "{\"count\": %d}", self->count);
    return does(self, "trace") ? "count=1" : self->text;
}

static const void* get_extension(const char* id) {
    static const agd_state state = {sizeof state, 1, save, load};
    static const agd_mode_trace trace = {sizeof trace, describe};
    if (strcmp(id, AGD_MODE_TRACE) == 0) {
        return &trace;
    }
    return strcmp(id, AGD_STATE) == 0 ? &state : NULL;
}

static const agd_renderer renderer = {sizeof renderer, 1, 1, 0, create, free, render, NULL};
static const agd_weapon weapon = {
    .size = sizeof weapon,
    .flags = AGD_WEAPON_CARRIED_AT_START,
    .slot = 7,
    .rank = 99,
    .create = create,
    .destroy = free,
    .art = art,
    .tick = fire,
};
static void judge(void* self, const agd_world* world, const agd_rules_tick* tick) {
    (void)tick;
    world->stat(world, world->wielder, does(self, "stat") ? "hp" : "health");
    world->hud(world, does(self, "null") ? NULL : "",
               does(self, "global") ? (agd_color)++shared_count : 0);
}

static void smudge(void* self, const agd_planes* planes, const agd_grid* grid, uint32_t glyphs) {
    (void)planes;
    (void)glyphs;
    grid->cells[grid->columns * grid->rows - 1 + does(self, "overrun")].glyph =
        does(self, "braille") ? 0x28FF : '.';
}

static const agd_rules rules = {
    .size = sizeof rules, .create = create, .destroy = free, .tick = judge};
static const agd_filter filter = {
    .size = sizeof filter, .create = create, .destroy = free, .cells = smudge};
static const agd_sound sound = {sizeof sound, 0, open_at, listen, free};
static const agd_music music = {sizeof music, open_at, play, hum, free, false};
static const agd_mode mode = {sizeof mode, 35, 0, 0, start, free, on_event, on_tick, draw};

static const agd_option flaw = {sizeof flaw, AGD_OPTION_TEXT, "flaw", "What to do.", "", 0, 0,
                                NULL};

/* Doom has an action of this name too, with other keys. */
static const agd_action action = {sizeof action, AGD_ACTION_HOLD, "fire", "Count", "Z", NULL, 0};

#define PLUGIN(id, interface_id, table)                                                            \
    {sizeof(agd_descriptor), id, "Sloppy", "1", interface_id, &(table), &flaw, 1, &action, 1,      \
     get_extension,          0}

static const agd_descriptor descriptors[] = {
    PLUGIN("a_renderer", AGD_RENDERER_INTERFACE, renderer),
    PLUGIN("a_weapon", AGD_WEAPON_INTERFACE, weapon),
    PLUGIN("a_sound", AGD_SOUND_INTERFACE, sound),
    PLUGIN("a_music", AGD_MUSIC_INTERFACE, music),
    PLUGIN("a_mode", AGD_MODE_INTERFACE, mode),
    PLUGIN("a_rules", AGD_RULES_INTERFACE, rules),
    PLUGIN("a_filter", AGD_FILTER_INTERFACE, filter),
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 7, descriptors};
