/* A renderer gives the game its look: it turns the sampled picture into character cells. The HUD
 * and the menus are put on top afterwards. */
#ifndef AGDOOM_RENDERER_H
#define AGDOOM_RENDERER_H

#include <agdoom/host.h>
#include <agdoom/planes.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_RENDERER_INTERFACE "agdoom.renderer/1"
#define AGD_MAX_SAMPLES 4

typedef struct agd_renderer {
    uint32_t size;
    uint32_t samples_x; /* samples across and down each cell: 1 to AGD_MAX_SAMPLES */
    uint32_t samples_y;

    /* [main] Returns an instance, or NULL after host->fail. A renderer with no state may leave
     * both create and destroy NULL; its instance is then NULL. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* [main] Fills every cell of the grid, once a frame. The size may differ from call to call.
     * Cells that stay the same cost the terminal nothing, so avoid needless change. */
    void (*render)(void* self, const agd_planes* planes, const agd_grid* grid);
} agd_renderer;

#ifdef __cplusplus
}
#endif
#endif
