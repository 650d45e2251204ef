/* A music plugin turns MIDI, or recorded songs, into samples, which the core adds to its mix. Of
 * several for one kind, the first by id that opens is used. With none, there is simply no music. */
#ifndef AGDOOM_MUSIC_H
#define AGDOOM_MUSIC_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_MUSIC_INTERFACE "agdoom.music/1"

typedef struct agd_music {
    uint32_t size;

    /* [music] Returns an instance, or NULL after host->fail. It may be slow: it is not called until
     * a song is to be heard, and neither frames nor sound effects wait for it. */
    void* (*open)(const agd_host* host, uint32_t rate);

    /* [music] Ends the present song and starts a standard MIDI file, which may be malformed. A size
     * of 0 only ends the song, and `midi` may then be NULL. Returns false, after host->fail, for a
     * file that it cannot play. */
    bool (*play)(void* self, const uint8_t* midi, uint32_t size, bool loop);

    /* [music] Writes the next `frames` pairs of samples from -1 to 1, left then right. With no song
     * they are silence. A song advances only in this call. */
    void (*render)(void* self, float* samples, uint32_t frames);

    /* [music] Frees the instance. */
    void (*close)(void* self);

    /* Since 1.1. `play` is given recordings, such as Ogg, FLAC, MP3 and WAV files, and never MIDI.
     */
    bool plays_recordings;
} agd_music;

#ifdef __cplusplus
}
#endif
#endif
