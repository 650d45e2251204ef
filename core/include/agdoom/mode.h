/* A mode is a whole game. The core gives it actions and time; it gives back a picture and text. */
#ifndef AGDOOM_MODE_H
#define AGDOOM_MODE_H

#include <agdoom/host.h>
#include <agdoom/planes.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_MODE_INTERFACE "agdoom.mode/1"

/* A command-line flag meant for the mode, without its dashes: {"warp", "E1M1"}. A flag with several
 * values comes once for each, and a flag with none has the value "". A file with no flag comes as
 * "wad". Ignore a name that you do not know. For settings of your own, declare options.
 *
 * "mod" has the id of a mod that the player named, rather than switched on in the config.
 *
 * "replay" comes with --script or --record: only actions are recorded, so skip any menu that is not
 * driven by actions, and write no save unasked.
 *
 * "headless" comes with --headless: nobody sees the screen, so fail rather than show an error.
 *
 * "check" comes with --check: defer whatever may fail to load until agd_mode_check's `report`. */
typedef struct agd_argument {
    const char* name;
    const char* value;
} agd_argument;

typedef struct agd_launch {
    uint32_t size;
    uint32_t argument_count;
    const agd_argument* arguments;
    uint64_t seed; /* The same seed and the same ticks must give the same game. */
} agd_launch;

enum {
    AGD_EVENT_KEY = 1,        /* a key went down, or repeats */
    AGD_EVENT_FOCUS_LOST = 2, /* the player has left for another window; `key` is "" */
    AGD_EVENT_SETTINGS = 3,   /* the config has changed, so read your options again; `key` is "" */

    /* Since 1.1. The terminal has closed, or a signal is ending the program: save, within a second.
     * No tick follows, and it is not sent under --script. `key` is "". */
    AGD_EVENT_INTERRUPTED = 4,
    /* Since 1.1. An author has edited a data file, under mods.reload: read yours again. If one is
     * broken, log an AGD_LOG_NOTICE and play on. `key` is "". */
    AGD_EVENT_ASSETS = 5,
};

#define AGD_NO_ACTION (-1)

/* Ignore an event whose type you do not know. */
typedef struct agd_event {
    uint32_t size;
    uint32_t type;   /* AGD_EVENT_* */
    int32_t action;  /* the index of the mode's action that the key is bound to, or AGD_NO_ACTION */
    const char* key; /* its name as in the config: "a", "enter", "up" */

    /* Since 1.1. The character that the key types in the player's own layout, as UTF-8, or "". It
     * is for entering text, and is never a control character. */
    const char* text;
} agd_event;

typedef struct agd_tick {
    uint32_t size;
    uint64_t held; /* bit N: the mode's Nth action is held during this tick */

    /* The actions in `held` whose key may already have been released. Without key releases, a tap
     * looks like a hold until the key repeats, up to 0.7 s later. Apply these gently enough that
     * the result suits either a tap or a hold. Only AIM and TRAVEL actions, and those with
     * AGD_ACTION_SUSTAINED, are ever unsure. */
    uint64_t unsure;
} agd_tick;

/* What the mode wants next. */
enum {
    AGD_MODE_RUNNING = 1,
    AGD_MODE_WAITING = 2, /* no ticks and no frames until the next event */
    AGD_MODE_QUIT = 3,
    AGD_MODE_FAILED = 4, /* after host->fail */
};

typedef struct agd_frame agd_frame;
struct agd_frame {
    uint32_t size;
    uint32_t glyphs; /* AGD_GLYPHS_*: what both the terminal and the renderer allow */
    bool colorless;  /* only the glyphs will be shown; blocks become shades, by their brightness */

    void* context;    /* the core's */
    agd_grid overlay; /* the whole screen, transparent to begin with */

    /* [main] Asks for a picture in a rectangle of cells, once a frame at most. The mode fills in
     * every sample and the fields from `up` on, before draw returns. Gives NULL if the rectangle
     * is empty or not wholly on the screen. Where there is no picture, the screen is black. */
    agd_planes* (*begin_view)(const agd_frame* frame, int32_t column, int32_t row, int32_t columns,
                              int32_t rows);
};

#define AGD_ANIMATION_RATE 35

typedef struct agd_mode {
    uint32_t size;

    /* Ticks a second, 1000 at most. With 0, the mode is driven by events. It starts out waiting,
     * using no CPU, and its actions come only as events, even from a script. While it returns
     * AGD_MODE_RUNNING it gets AGD_ANIMATION_RATE ticks a second, with nothing held, to animate
     * by. */
    uint32_t tick_rate;

    /* The smallest screen that the mode can use, if that is over 60 by 20 cells; otherwise 0. Below
     * it, the core pauses the game and asks for more room. */
    int32_t least_columns;
    int32_t least_rows;

    /* [main] Returns an instance, or NULL after host->fail. */
    void* (*create)(const agd_host* host, const agd_launch* launch);
    void (*destroy)(void* self);

    /* [main] Each returns AGD_MODE_*. A frame is drawn after either, but not after every call. */
    uint32_t (*event)(void* self, const agd_event* event);
    uint32_t (*tick)(void* self, const agd_tick* tick);

    /* [main] Draws the present state, and must not change the game. The screen is at least 60 by
     * 20 cells. Returns false after host->fail. */
    bool (*draw)(void* self, const agd_frame* frame);
} agd_mode;

#define AGD_MODE_TRACE "agdoom.mode.trace/1"

/* Plugin extension: serves --trace. */
typedef struct agd_mode_trace {
    uint32_t size;

    /* [main] The state after the last tick, as a JSON object on one line, or NULL after
     * host->fail. The mode owns the text until the core's next call. */
    const char* (*describe)(void* self);
} agd_mode_trace;

#define AGD_MODE_CHECK "agdoom.mode.check/1"

/* Plugin extension: serves --check. */
typedef struct agd_mode_check {
    uint32_t size;

    /* [main] Loads all the game's data and logs each flaw as a warning or an error. Returns a
     * summary, as a JSON object or as lines for people, or NULL after host->fail. The mode owns
     * the text until the core's next call. */
    const char* (*report)(void* self, bool json);
} agd_mode_check;

#ifdef __cplusplus
}
#endif
#endif
