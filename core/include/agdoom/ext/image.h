/* Since 1.1. True pixels, for a renderer, in a terminal that can show them.
 *
 * The core speaks the terminal's protocol, and keeps the HUD and the menus as text on top. Where
 * there is no protocol, or the link is too slow for images, it tells the player why and calls the
 * renderer's ordinary `render`. So that must work too. */
#ifndef AGDOOM_EXT_IMAGE_H
#define AGDOOM_EXT_IMAGE_H

#include <agdoom/planes.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_RENDERER_IMAGE "agdoom.renderer.image/1"
#define AGD_MAX_IMAGE_SAMPLES 16

/* Where an image is about to be shown. It is stretched to fill these cells. */
typedef struct agd_image_view {
    uint32_t size;
    int32_t columns;
    int32_t rows;
    bool is_local; /* it reaches the terminal by shared memory, so its size costs little */
} agd_image_view;

/* Plugin extension. */
typedef struct agd_renderer_image {
    uint32_t size;

    /* [main] Chooses this frame's samples across and down each cell. The core clamps them to
     * 1..AGD_MAX_IMAGE_SAMPLES, and lowers them if they make over a million pixels. */
    void (*choose_samples)(void* self, const agd_image_view* view, uint32_t* samples_x,
                           uint32_t* samples_y);

    /* [main] Fills one pixel for each sample of the planes, in the same order. */
    void (*render)(void* self, const agd_planes* planes, agd_color* pixels);
} agd_renderer_image;

#ifdef __cplusplus
}
#endif
#endif
