/* What every plugin exports: one symbol that lists what the file provides.
 *
 * These rules hold for every agdoom header.
 *  - A struct that starts with `size` grows only at its end, and a new field that is 0 means "as
 *    before". So initialize it by field names. Its owner sets `size` to its own sizeof, and nobody
 *    touches a field beyond that. In an array of such structs, the first `size` is the stride.
 *  - A struct without `size` never changes, nor does a constant's value.
 *  - More values may join an enum. Its comment says what to do with one that you do not know.
 *  - Text is UTF-8 and ends with a NUL.
 *  - Unless a comment says otherwise, a pointer passed to a function is borrowed for that call,
 *    and no pointer or function may be NULL.
 *  - [main], [audio] and [music] name the thread that makes a call.
 *  - No exception or longjmp may leave a function.
 *  - The terminal, the signals and the end of the program are the core's: set no handler and no
 *    alarm, and never call exit.
 *
 * agdoom-plugin(7) walks through a first plugin.
 */
#ifndef AGDOOM_PLUGIN_H
#define AGDOOM_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Additions to the ABI do not change this number: a plugin built for it loads in every later
 * release. */
#define AGD_ABI_VERSION 1

/* Whether a struct from the other side of the ABI is long enough to have a field. It is needed only
 * for a field whose comment names the release that added it. */
#define AGD_HAS(type, pointer, field)                                                              \
    ((pointer)->size >= offsetof(type, field) + sizeof((pointer)->field))

/* The core skips a plugin that uses an option type or an action style that it does not know. */
enum {
    AGD_OPTION_BOOL = 1,
    AGD_OPTION_INTEGER = 2,
    AGD_OPTION_NUMBER = 3,
    AGD_OPTION_TEXT = 4,
    AGD_OPTION_CHOICE = 5,
    AGD_OPTION_PATH = 6, /* text whose leading ~ the core expands */
};

/* A setting under [plugin.ID] in the config. The core validates it and documents it. */
typedef struct agd_option {
    uint32_t size;
    uint32_t type;             /* AGD_OPTION_* */
    const char* name;          /* lower-case letters, digits and underscores */
    const char* help;          /* one sentence */
    const char* default_value; /* as a player would type it: "true", "2.5", "red" */
    double minimum;            /* INTEGER and NUMBER: the range, ends included */
    double maximum;
    const char* choices; /* CHOICE: the values, separated by spaces. Otherwise NULL. */
} agd_option;

/* How an action is used. Most terminals never report key releases, so the core has to guess how
 * long a key is held. The style tells it whether to err toward too short or too long. */
enum {
    AGD_ACTION_TRIGGER = 1,  /* held for one tick a press: open a door */
    AGD_ACTION_HOLD = 2,     /* a short burst a press, steady while the key repeats: fire */
    AGD_ACTION_AIM = 3,      /* like HOLD, with a burst short enough to aim by: turn */
    AGD_ACTION_TRAVEL = 4,   /* carries on while other keys are pressed: walk */
    AGD_ACTION_MODIFIER = 5, /* lasts as long as the TRAVEL action that it came with: run */
    AGD_ACTION_COMMAND = 6,  /* only ever an event, never in a tick: open a menu */
};

/* Since 1.1. These refine an action's style. */
enum {
    /* For TRAVEL: pressed against its opposite, it takes over at once. Otherwise that press only
     * stops the player, where key releases are not reported. */
    AGD_ACTION_REVERSES = 1,

    /* For HOLD: when another key cuts off its repeats, it stays held, but unsure. That may last for
     * ever, so the mode decides when to give up on it. For TRAVEL: an AIM key that follows it
     * keeps it going, even before its own key has repeated. */
    AGD_ACTION_SUSTAINED = 2,

    /* For MODIFIER: input.always_run turns its key around. The core does that before a tick is
     * recorded, so a script does not depend on the setting. */
    AGD_ACTION_RUNS = 4,
};

/* Something that a player can do, bound to keys under [keys]. Only the actions of modes and
 * of rules plugins are read. */
typedef struct agd_action {
    uint32_t size;
    uint32_t style;           /* AGD_ACTION_* */
    const char* name;         /* lower-case letters, digits and underscores */
    const char* help;         /* a few words */
    const char* default_keys; /* key names separated by spaces: "f ctrl" */
    const char* opposite;     /* the action that this one cancels, or NULL */
    uint32_t flags;           /* since 1.1: any of AGD_ACTION_REVERSES, _SUSTAINED and _RUNS */
} agd_action;

#define AGD_MAX_ACTIONS 56

/* Since 1.1. Bits in a descriptor's `flags`. */
enum {
    /* For a weapon, a rules plugin or a filter: it is off until plugins.enabled or a mod names
     * it. */
    AGD_PLUGIN_OPTIONAL = 1,
    /* For a mode: it runs rules plugins, so their actions are bound along with its own. */
    AGD_PLUGIN_RUNS_RULES = 2,
};

/* One plugin. It and all that it points to must live until the file is unloaded. */
typedef struct agd_descriptor {
    uint32_t size;
    const char* id;           /* unique; lower-case letters, digits and underscores */
    const char* name;         /* for people */
    const char* version;      /* the plugin's own */
    const char* interface_id; /* AGD_*_INTERFACE. A plugin with an unknown one is skipped. */
    const void* functions;    /* that interface's table */

    const agd_option* options; /* may be NULL when the count is 0 */
    uint32_t option_count;
    const agd_action* actions; /* likewise; AGD_MAX_ACTIONS at most */
    uint32_t action_count;

    /* [main] The table of an optional extension, or NULL. The function itself may be NULL. */
    const void* (*get_extension)(const char* id);

    uint32_t flags; /* since 1.1: AGD_PLUGIN_* */
} agd_descriptor;

typedef struct agd_entry {
    uint32_t size;
    uint32_t abi_version; /* AGD_ABI_VERSION */
    uint32_t descriptor_count;
    const agd_descriptor* descriptors;
} agd_entry;

/* Define this once in each plugin file, and export nothing else. Every file in a plugin folder is
 * loaded at each start, so leave all work to `create` or `open`. */
__attribute__((visibility("default"))) extern const agd_entry agd_plugin_entry;

#ifdef __cplusplus
}
#endif
#endif
