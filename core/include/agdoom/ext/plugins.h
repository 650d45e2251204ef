/* Host extension: the other plugins, for a mode that runs weapons, as Doom does, or that offers the
 * other games on its menu. The core loads only plugins whose interface is defined in the agdoom
 * headers. */
#ifndef AGDOOM_EXT_PLUGINS_H
#define AGDOOM_EXT_PLUGINS_H

#include <agdoom/host.h>
#include <agdoom/mode.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_PLUGINS "agdoom.host.plugins/1"

typedef struct agd_host_plugins {
    uint32_t size;

    /* [main] The `index`th plugin with that interface, and the host to create it with. Returns
     * false after the last. Plugins are sorted by id, and those that are switched off are left out.
     * The core owns both results. The core has validated the function table, and has padded it with
     * 0 if it is a shorter one from an earlier release. */
    bool (*get)(const agd_host* host, const char* interface_id, uint32_t index,
                const agd_descriptor** descriptor, const agd_host** its_host);

    /* [main] The message that the plugin with `its_host` last passed to `fail`, or a message saying
     * that it gave none. The core owns the text until this host's next why_failed. */
    const char* (*why_failed)(const agd_host* host, const agd_host* its_host);

    /* [main] Asks that the mode with this id be started when the present one quits. If that mode
     * cannot start, the present one restarts and the player is told why. Ignored under --script and
     * --record. */
    void (*follow_with)(const agd_host* host, const char* mode_id);

    /* [main] Tells the core that the plugin with `its_host` is about to be called or, with NULL,
     * that the call has returned. A crash in between is then reported as that plugin's. */
    void (*mark_call)(const agd_host* host, const agd_host* its_host);

    /* [main] Since 1.1. As follow_with, for this same mode, but with these arguments in place of
     * the files that the command line named. They are copied. */
    void (*restart_with)(const agd_host* host, const agd_argument* arguments, uint32_t count);
} agd_host_plugins;

#ifdef __cplusplus
}
#endif
#endif
