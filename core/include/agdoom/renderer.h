/* A renderer gives the game its look: it turns the sampled picture into character cells. The HUD
 * and the menus are put on top afterwards. For true pixels as well, see ext/image.h. */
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

    /* The AGD_GLYPHS_* that suit this look, or 0 for any. The mode is asked to keep to them. With
     * AGD_GLYPHS_ASCII, the core also replaces any blocks, lines and braille in the mode's text. */
    uint32_t glyphs;

    /* [main] Returns an instance, or NULL after host->fail. Several instances may exist at once:
     * when the renderer's options change, the new instance is created before the old one is
     * destroyed. A renderer with no state may leave both create and destroy NULL; its instance is
     * then NULL. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* [main] Fills every cell of the grid, once a frame. The size is 1 by 1 or more, and may differ
     * from call to call. Cells that stay the same cost the terminal nothing, so avoid needless
     * change. The core fits the colours and the glyphs to what the terminal can show. */
    void (*render)(void* self, const agd_planes* planes, const agd_grid* grid);

    /* [main] May be NULL. Called before each frame with samples_x and samples_y as given above, to
     * change them for that frame, for instance by an option. The core then clamps them to their
     * range. */
    void (*choose_samples)(void* self, uint32_t* samples_x, uint32_t* samples_y);
} agd_renderer;

#ifdef __cplusplus
}
#endif
#endif
