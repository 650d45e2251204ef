/* Host extension: the config, for an options menu. Keys are given in full: "video.gamma". A change
 * takes effect once the mode returns to the core, and is written into the player's config, where
 * all else stays as it is. If only the writing fails, the change still holds for this run.
 *
 * A function that can fail returns NULL if all went well, and otherwise a message for the player
 * that names the file and the cause. The core owns any text that it returns until this host's next
 * call to this extension. Everything here is [main]. */
#ifndef AGDOOM_EXT_SETTINGS_H
#define AGDOOM_EXT_SETTINGS_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_SETTINGS "agdoom.host.settings/1"

typedef struct agd_host_settings {
    uint32_t size;

    /* The key's type and range, or NULL if it is unknown or holds a list. The result lives as long
     * as the host. */
    const agd_option* (*describe)(const agd_host* host, const char* key);

    /* The value is as a player would type it: "true", "2.5", "gritty". */
    const char* (*set)(const agd_host* host, const char* key, const char* value);

    /* Makes `key` the action's only key, and unbinds it from any other action. With no key (NULL),
     * the action gets its default keys back. */
    const char* (*bind)(const agd_host* host, const char* action, const char* key);
} agd_host_settings;

#ifdef __cplusplus
}
#endif
#endif
