/* Host extension: the other plugins, for a mode that runs weapons, as Doom does, or that offers the
 * other games on its menu. Only plugins with one of these headers' interfaces are ever loaded. */
#ifndef AGDOOM_EXT_PLUGINS_H
#define AGDOOM_EXT_PLUGINS_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_PLUGINS "agdoom.host.plugins/1"

typedef struct agd_host_plugins {
    uint32_t size;

    /* [main] The `index`th plugin with that interface, and the host to create it with. Returns
     * false after the last. They come in the order of their ids. The core owns both results. It has
     * checked the function table, and has filled out a short one of an earlier release with 0. */
    bool (*get)(const agd_host* host, const char* interface_id, uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host);

    /* [main] What the plugin with that host last said through `fail`, or that it said nothing. The
     * core owns the text until this host's next why_failed. */
    const char* (*why_failed)(const agd_host* host, const agd_host* its_host);

    /* [main] Asks that the mode with this id be started when the present one quits. If it cannot
     * be, the present one starts afresh and the player is told why. Ignored under --script and
     * --record. */
    void (*follow_with)(const agd_host* host, const char* mode_id);

    /* [main] Says that the plugin with that host is about to be called or, with NULL, that the call
     * has returned. A crash in between is then reported as that plugin's. */
    void (*mark_call)(const agd_host* host, const agd_host* its_host);
} agd_host_plugins;

#ifdef __cplusplus
}
#endif
#endif
