/* What the core does for a plugin. Each plugin is given a host of its own when it is created;
 * the host and its extensions outlive the plugin's instances. */
#ifndef AGDOOM_HOST_H
#define AGDOOM_HOST_H

#include <agdoom/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    AGD_LOG_INFO = 1,
    AGD_LOG_WARNING = 2, /* also listed by --check */
    AGD_LOG_ERROR = 3,   /* also makes --check fail */
};

/* Whose fault a failure is. The values are the program's exit status. */
enum {
    AGD_FAULT_ENVIRONMENT = 1, /* a file or the system */
    AGD_FAULT_USAGE = 2,       /* the command line */
};

typedef struct agd_host agd_host;
struct agd_host {
    uint32_t size;
    void* context; /* the core's */

    /* [any thread] Adds a line to the log. Never write to stdout or stderr: they are the screen. */
    void (*log)(const agd_host* host, uint32_t level, const char* message);

    /* [any thread] Says why the call in progress is about to report failure. The player sees the
     * message, so name the file, the cause and what to do. */
    void (*fail)(const agd_host* host, uint32_t fault, const char* message);

    /* [any thread] One of this plugin's options ("ceiling_scale") or, given a name with a dot,
     * any config key ("video.flashes"). Booleans are 0 and 1. An unknown name gives 0 or "". The
     * core owns the text; copy it before you return to the core. */
    double (*option_number)(const agd_host* host, const char* name);
    const char* (*option_text)(const agd_host* host, const char* name);

    /* [main] The path of a data file such as "weapons/pistol.art", looked for in the player's
     * config folder, beside the plugin, and among the game's assets. NULL when there is none.
     * The core owns the text until this host's next find_asset. */
    const char* (*find_asset)(const agd_host* host, const char* name);

    /* [any thread] The columns that a character takes: 1, 2, or 0 if it cannot be shown. */
    uint32_t (*glyph_width)(uint32_t glyph);

    /* [main] One of the tables below, or NULL for an id that this core does not know. */
    const void* (*get_extension)(const agd_host* host, const char* id);
};

#define AGD_HOST_AUDIO "agdoom.host.audio/1"

/* The mixer. It works, silently, when there is no sound device, and no call waits for one. */
typedef struct agd_host_audio {
    uint32_t size;

    /* [main] Copies a mono sound. Returns its handle, or 0 if it is empty. */
    uint32_t (*add_clip)(const agd_host* host, const int16_t* samples, uint32_t count,
                         uint32_t rate);

    /* [main] Starts a clip with a gain from 0 to 1 for each ear. It cuts off whatever the same
     * `source` is still playing, unless `source` is 0. Returns the handle of its voice, or 0 if
     * louder sounds leave no room for it. */
    uint32_t (*play)(const agd_host* host, uint32_t clip, uint64_t source, float left, float right);

    /* [main] Glides a voice to new gains. Ignored once the voice has ended. */
    void (*move)(const agd_host* host, uint32_t voice, float left, float right);

    /* [main] Copies a standard MIDI file and plays it in place of the last. A size of 0 stops the
     * music, and `midi` may then be NULL. Music pauses while the mode is AGD_MODE_WAITING. */
    void (*play_music)(const agd_host* host, const uint8_t* midi, uint32_t size, bool loop);
} agd_host_audio;

#define AGD_HOST_PLUGINS "agdoom.host.plugins/1"

/* The other plugins, for a mode that has plugins of its own, as Doom has weapons, or that offers
 * the other games on its menu. */
typedef struct agd_host_plugins {
    uint32_t size;

    /* [main] The `index`th plugin with that interface, and the host to create it with. Returns
     * false after the last. The core has checked the function table, and owns both results. */
    bool (*get)(const agd_host* host, const char* interface_id, uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host);

    /* [main] Asks that the mode with this id be started when the present one quits. If it cannot
     * be, the present one starts afresh and the player is told why. Ignored under --script and
     * --record. */
    void (*follow_with)(const agd_host* host, const char* mode_id);
} agd_host_plugins;

#define AGD_HOST_KEYS "agdoom.host.keys/1"

/* The keyboard, for help screens and prompts. */
typedef struct agd_host_keys {
    uint32_t size;

    /* [main] The keys bound to an action, separated by spaces. The core owns the text until this
     * host's next bound_to. */
    const char* (*bound_to)(const agd_host* host, const char* action);

    /* [main] Whether the terminal has shown that it reports key releases. */
    bool (*has_releases)(const agd_host* host);
} agd_host_keys;

#ifdef __cplusplus
}
#endif
#endif
