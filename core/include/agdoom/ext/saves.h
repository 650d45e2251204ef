/* Host extension: saved games. A save is text of 64 MB at most, which should be JSON, in a numbered
 * slot of a game's folder. All modes share those folders, so start the name of the game with your
 * plugin's id. In that name, anything but letters, digits and "+-_" becomes "_".
 *
 * A function that can fail returns NULL if all went well, and otherwise a message for the player
 * that names the file and the cause. The core owns any text that it returns until this host's next
 * call to this extension. Everything here is [main]. */
#ifndef AGDOOM_EXT_SAVES_H
#define AGDOOM_EXT_SAVES_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_SAVES "agdoom.host.saves/1"

typedef struct agd_host_saves {
    uint32_t size;

    /* The slot's file, for messages. */
    const char* (*path)(const agd_host* host, const char* game, uint32_t slot);

    /* When the slot was written, in nanoseconds since 1970; 0 if it is empty. */
    int64_t (*written_at)(const agd_host* host, const char* game, uint32_t slot);

    const char* (*read)(const agd_host* host, const char* game, uint32_t slot, const char** text);

    /* Atomic: the slot holds either all of the new text or all of the old, whatever happens
     * meanwhile. */
    const char* (*write)(const agd_host* host, const char* game, uint32_t slot, const char* text);

    /* Empties the slot. Removing an empty slot succeeds. */
    const char* (*remove)(const agd_host* host, const char* game, uint32_t slot);

    /* Empties the slot by renaming its file to an unused name: for a damaged save that is about to
     * be written over. `path` is set to that name, or to "" on failure. */
    const char* (*set_aside)(const agd_host* host, const char* game, uint32_t slot,
                             const char** path);

    /* Since 1.1: check `size` before using what follows. */

    /* Calls `visit` for each slot that holds a save, of every game, in no set order. Use this to
     * search the saves by their contents. `visit` may call this extension. */
    void (*list)(const agd_host* host,
                 void (*visit)(void* context, const char* game, uint32_t slot, int64_t written_at),
                 void* context);

    /* Reads `length` bytes at most, from `offset` on; a negative offset counts back from the end.
     * This lets a menu describe large saves quickly. The bytes come as they are in the file, and
     * may begin or end in the middle of a character. */
    const char* (*read_part)(const agd_host* host, const char* game, uint32_t slot, int64_t offset,
                             uint32_t length, const char** text);
} agd_host_saves;

#ifdef __cplusplus
}
#endif
#endif
