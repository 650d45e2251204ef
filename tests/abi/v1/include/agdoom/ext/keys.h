/* Host extension: the keyboard, for help screens and prompts. */
#ifndef AGDOOM_EXT_KEYS_H
#define AGDOOM_EXT_KEYS_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_KEYS "agdoom.host.keys/1"

typedef struct agd_host_keys {
    uint32_t size;

    /* [main] The keys bound to an action, separated by spaces. The core owns the text until this
     * host's next bound_to. */
    const char* (*bound_to)(const agd_host* host, const char* action);

    /* [main] Whether the terminal has shown that it reports key releases. */
    bool (*has_releases)(const agd_host* host);
} agd_host_keys;

#ifdef __cplusplus
}
#endif
#endif
