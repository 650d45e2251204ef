/* Since 1.1. Doom's table of states, as DeHackEd patches have left it, for a plugin that runs
 * weapons from it. Such a plugin has the flag AGD_WEAPON_RUNS_STATES. Every function is [main]. */
#ifndef AGDOOM_STATES_H
#define AGDOOM_STATES_H

#include <agdoom/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The caller sets `size`; `get` fills in the rest. Its texts last as long as the level. */
typedef struct agd_state_info {
    uint32_t size;
    const char* sprite; /* its name and its frame's letter, "PISGA"; "" for no picture */
    bool is_bright;
    int32_t ticks; /* -1 is for ever */
    int32_t next;
    const char* action; /* the code pointer, spelt as in "FirePistol"; "" for none */
    int32_t misc[2];    /* "Unknown 1" and "Unknown 2" */
    int32_t args[8];
    uint32_t given_args; /* a bit for each of `args` that a patch has set, from the lowest */
} agd_state_info;

/* MBF21's flags for a weapon. */
enum {
    AGD_STATES_NO_THRUST = 1,
    AGD_STATES_SILENT = 2,
    AGD_STATES_NO_AUTOFIRE = 4,
};

struct agd_states {
    uint32_t size;

    /* The first states of the weapon that the plugin is standing in for. 0 is none. */
    int32_t select;
    int32_t deselect;
    int32_t ready;
    int32_t fire;
    int32_t flash;

    uint32_t flags;             /* AGD_STATES_* */
    const char* ammo;           /* the name of its stat, or NULL */
    int32_t ammo_per_shot;      /* with less than this, it cannot fire */
    bool has_own_ammo_per_shot; /* a patch has set that, so Doom's own attacks spend that much */
    int32_t bfg_ammo;           /* what FireBFG spends otherwise */
    double melee_range;         /* the wielder's */

    /* False if there is no such state. */
    bool (*get)(const agd_world* world, int32_t number, agd_state_info* state);

    /* The names, for `launch` and `sound`, of a thing and a sound that a patch gives by number; ""
     * if there is none. A sound's name lasts until the next call. */
    const char* (*thing_name)(const agd_world* world, int32_t number);
    const char* (*sound_name)(const agd_world* world, int32_t number);

    /* Has the wielder carry out a state's action, if that is one for things, such as "Spawn". */
    void (*act)(const agd_world* world, int32_t number);
};

#ifdef __cplusplus
}
#endif

#endif
