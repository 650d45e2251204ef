/* Host extension: the mixer. It works, silently, when there is no sound device, and no call waits
 * for one. */
#ifndef AGDOOM_EXT_AUDIO_H
#define AGDOOM_EXT_AUDIO_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_AUDIO "agdoom.host.audio/1"

typedef struct agd_host_audio {
    uint32_t size;

    /* [main] Copies a mono sound. Returns its handle, or 0 if it is empty. The clip is kept until
     * the mode ends, so add each sound only once. */
    uint32_t (*add_clip)(const agd_host* host, const int16_t* samples, uint32_t count,
                         uint32_t rate);

    /* [main] Starts a clip with a gain from 0 to 1 for each ear. The clip cuts off whatever the
     * same `source` is still playing, unless `source` is 0. Returns the handle of its voice, or 0
     * if louder sounds take up every voice that the clip could use. */
    uint32_t (*play)(const agd_host* host, uint32_t clip, uint64_t source, float left, float right);

    /* [main] Ramps a voice smoothly to new gains. Ignored once the voice has ended. */
    void (*move)(const agd_host* host, uint32_t voice, float left, float right);

    /* [main] Copies a standard MIDI file and plays it in place of the current song. A size of 0
     * stops the music, and `midi` may then be NULL. Music pauses while the mode is
     * AGD_MODE_WAITING. */
    void (*play_music)(const agd_host* host, const uint8_t* midi, uint32_t size, bool loop);

    /* [main] Since 1.1. The same for a recording, such as an Ogg, FLAC, MP3 or WAV file. */
    void (*play_recording)(const agd_host* host, const uint8_t* file, uint32_t size, bool loop);
} agd_host_audio;

#ifdef __cplusplus
}
#endif
#endif
