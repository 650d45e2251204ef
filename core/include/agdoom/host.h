/* What the core does for a plugin. Each plugin is given a host of its own when it is created; the
 * host and its extensions outlive the plugin's instances. "Any thread" includes threads that the
 * plugin starts, which must have ended by the time that its instance is destroyed. */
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
    AGD_LOG_NOTICE = 4,  /* since 1.1: a warning that the player is shown as well */
};

/* Whose fault a failure is. The values are the program's exit status. */
enum {
    AGD_FAULT_ENVIRONMENT = 1, /* a file or the system */
    AGD_FAULT_USAGE = 2,       /* the command line */
};

typedef struct agd_host agd_host;
struct agd_host {
    uint32_t size;
    void* context;       /* the core's */
    const char* version; /* agdoom's, as in --version: "1.0.0" */

    /* [any thread] Adds a line to the log. A warning or an error is logged only once, however often
     * it comes. Never write to stdout or stderr: they are the screen. */
    void (*log)(const agd_host* host, uint32_t level, const char* message);

    /* [any thread] Says why the call in progress is about to report failure. The player sees the
     * message, so name the file, the cause and what to do. */
    void (*fail)(const agd_host* host, uint32_t fault, const char* message);

    /* [any thread] One of this plugin's options ("ceiling_scale") or, given a name with a dot,
     * any config key ("video.flashes"). Booleans are 0 and 1. An unknown name gives 0 or "". The
     * core owns the text; copy it before you return to the core. */
    double (*option_number)(const agd_host* host, const char* name);
    const char* (*option_text)(const agd_host* host, const char* name);

    /* [main] The path of a data file such as "weapons/pistol.art", looked for in the mods, beside
     * the player's config, beside the plugin, and among the game's assets. NULL when there is none.
     * The core owns the text until this host's next find_asset. */
    const char* (*find_asset)(const agd_host* host, const char* name);

    /* [any thread] The columns that a character takes: 1, 2, or 0 if it cannot be shown. */
    uint32_t (*glyph_width)(uint32_t glyph);

    /* [main] One of the tables in agdoom/ext, or NULL for an id that this core does not know. */
    const void* (*get_extension)(const agd_host* host, const char* id);
};

#ifdef __cplusplus
}
#endif
#endif
