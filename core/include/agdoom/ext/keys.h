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

    /* [main] Whether the terminal or the desktop has shown that it reports key releases. */
    bool (*has_releases)(const agd_host* host);

    /* [main] Since 1.1. Ends every hold that is only inferred, such as a walk that goes on after
     * another key was pressed. Call it when the player starts somewhere new. */
    void (*drop_guesses)(const agd_host* host);

    /* [main] Since 1.1. The number of the action's bit in agd_tick, or -1 if it has none. It is how
     * a mode with AGD_PLUGIN_RUNS_RULES finds the actions of rules plugins. */
    int32_t (*action_index)(const agd_host* host, const char* action);
} agd_host_keys;

#ifdef __cplusplus
}
#endif
#endif
