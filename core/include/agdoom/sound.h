/* A sound backend takes the core's finished mix to a device.
 *
 * Each instance has a thread of its own, on which signals such as SIGPIPE are blocked. If a call
 * takes more than a few seconds, the core goes on without that instance: its host then does
 * nothing, and it is closed if the call ever returns. */
#ifndef AGDOOM_SOUND_H
#define AGDOOM_SOUND_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_SOUND_INTERFACE "agdoom.sound/1"

typedef struct agd_sound {
    uint32_t size;

    /* sound.backend = "auto" tries backends from the highest priority down, and moves on when one
     * fails. A backend with priority 0 is used only when sound.backend names it. */
    uint32_t priority;

    /* [audio] Returns an instance, or NULL after host->fail. */
    void* (*open)(const agd_host* host, uint32_t rate);

    /* [audio] Plays `frames` pairs of samples, left then right. It may block on the device but need
     * not, since the core paces the calls to real time. Returns false, after host->fail, when the
     * device is lost. */
    bool (*write)(void* self, const int16_t* samples, uint32_t frames);

    /* [audio] Stops at once and frees the instance. */
    void (*close)(void* self);
} agd_sound;

#ifdef __cplusplus
}
#endif
#endif
