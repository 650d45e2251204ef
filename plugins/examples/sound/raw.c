/* An example sound backend: it writes the mix to a file, as raw 16-bit stereo PCM.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --set sound.backend=raw
 *     aplay -f cd agdoom.raw
 *
 * See agdoom-plugin(7). MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/sound.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Raw {
    const agd_host* host;
    FILE* file;
};

/* The player sees this error message, so it names the file and the cause. */
static void explain(const agd_host* host) {
    const char* cause = strerror(errno);
    char message[512];
    snprintf(message, sizeof message, "%s: %s", host->option_text(host, "file"), cause);
    host->fail(host, AGD_FAULT_ENVIRONMENT, message);
}

static void* open_file(const agd_host* host, uint32_t rate) {
    (void)rate; /* A raw file has no header to store the rate in. */
    struct Raw* self = malloc(sizeof *self);

    /* Append, so that a mistyped file name destroys nothing. */
    FILE* file = self != NULL ? fopen(host->option_text(host, "file"), "ab") : NULL;
    if (file == NULL) {
        explain(host);
        free(self);
        return NULL;
    }
    *self = (struct Raw){.host = host, .file = file};
    return self;
}

/* This runs on its own thread, so it may block without holding up the game. */
static bool write_samples(void* instance, const int16_t* samples, uint32_t frames) {
    const struct Raw* self = instance;
    if (fwrite(samples, 2 * sizeof *samples, frames, self->file) != frames) {
        explain(self->host);
        return false;
    }
    return true;
}

static void close_file(void* instance) {
    struct Raw* self = instance;
    fclose(self->file);
    free(self);
}

static const agd_sound sound = {
    .size = sizeof sound,
    .priority = 0, /* so that "auto" never picks it */
    .open = open_file,
    .write = write_samples,
    .close = close_file,
};

static const agd_option file_option = {
    .size = sizeof file_option,
    .type = AGD_OPTION_PATH,
    .name = "file",
    .help = "The file that the samples are added to.",
    .default_value = "agdoom.raw",
};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "raw",
    .name = "Bare samples to a file",
    .version = "1.0",
    .interface_id = AGD_SOUND_INTERFACE,
    .functions = &sound,
    .options = &file_option,
    .option_count = 1,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
