/* Plugin extension: what an instance keeps in a saved game. The Doom mode asks each rules plugin,
 * and each weapon that is carried. Any other plugin, or one that lacks this extension, comes back
 * from a save as if newly created. An agd_entity may be part of the state: the handle refers to the
 * same entity after a load. */
#ifndef AGDOOM_EXT_STATE_H
#define AGDOOM_EXT_STATE_H

#include <agdoom/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_STATE "agdoom.state/1"

typedef struct agd_state {
    uint32_t size;
    uint32_t version; /* of the text that `save` gives. Raise it when the text's form changes. */

    /* [main] The instance's state, or NULL on failure. The instance owns the text until the next
     * call. */
    const char* (*save)(void* self);

    /* [main] Gives a newly created instance a state that was saved by this version or an earlier
     * one. The text comes from a file, so check it. If this returns false, the instance is
     * destroyed. */
    bool (*load)(void* self, uint32_t version, const char* text);
} agd_state;

#ifdef __cplusplus
}
#endif
#endif
