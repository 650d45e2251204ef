/* Since 1.1. Host extension: the mods, for a mode's menus and saves. Their files come through
 * ext/assets.h. Everything here is [main]. */
#ifndef AGDOOM_EXT_MODS_H
#define AGDOOM_EXT_MODS_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_MODS "agdoom.host.mods/1"

/* Any text but the id and the name may be "". */
typedef struct agd_mod {
    uint32_t size;
    const char* id; /* its folder's or its file's name, in lower case, without .zip */
    const char* name;
    const char* description;
    const char* version;
    const char* start;    /* its first map */
    const char* folders;  /* those at its top, separated by spaces: "doom weapons" */
    const char* checksum; /* of all its files; only for a mod in play */
    const char* problem;  /* why it cannot be played */
    const char* needs;    /* the ids of the mods that it builds on, separated by spaces */
    /* The ids of the plugins that are on only for this episode's sake. Run them only in its maps.
     */
    const char* own_plugins;
    bool is_in_play;
    /* It is in play whenever it is installed, and only adds a campaign. Offer that, but start it
     * only when asked, and leave the mod out of the saves of other maps. */
    bool is_episode;
} agd_mod;

typedef struct agd_host_mods {
    uint32_t size;

    /* Calls `visit` for each mod in play, in order. With `all`, the other installed mods follow. */
    void (*each)(const agd_host* host, bool all, void (*visit)(void* context, const agd_mod* mod),
                 void* context);

    /* Asks that this mode be started again when it quits, with exactly these mods, which the
     * config then remembers. If it cannot start, it does so as it was, and the player is told why.
     * Ignored under --script and --record. */
    void (*choose)(const agd_host* host, const char* const* ids, uint32_t count);
} agd_host_mods;

#ifdef __cplusplus
}
#endif

#endif
