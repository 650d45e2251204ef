/* Since 1.1. Host extension: what the player's terminal is known to draw. */
#ifndef AGDOOM_EXT_DISPLAY_H
#define AGDOOM_EXT_DISPLAY_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_DISPLAY "agdoom.host.display/1"

typedef struct agd_host_display {
    uint32_t size;

    /* [main] The rows of the finest block characters that it draws: 2 for quadrants, 3 for sextants
     * and 4 for octants. Ask in each frame, since the terminal may be slow to name itself. */
    uint32_t (*block_rows)(const agd_host* host);
} agd_host_display;

#ifdef __cplusplus
}
#endif
#endif
