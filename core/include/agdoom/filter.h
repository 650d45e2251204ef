/* Since 1.1. A filter is an effect on the picture, such as scan lines or night vision, that works
 * with every renderer. Any number run at once, in the order of their ids. The HUD and the menus are
 * put on top afterwards. */
#ifndef AGDOOM_FILTER_H
#define AGDOOM_FILTER_H

#include <agdoom/cells.h>
#include <agdoom/host.h>
#include <agdoom/planes.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_FILTER_INTERFACE "agdoom.filter/1"

/* Every function is [main]. One of `samples` and `cells` may be NULL. */
typedef struct agd_filter {
    uint32_t size;

    /* As for a renderer: an instance is replaced when its options change, and a filter with no
     * state may leave both NULL. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* Before the renderer: may change the samples in any plane. Most renderers choose their glyphs
     * by `light` and their colours by `color`, so change both to darken a sample. */
    void (*samples)(void* self, const agd_planes* planes);

    /* After the renderer: may change the cells that it made from `planes`. `glyphs` is the
     * AGD_GLYPHS_* that both the renderer and the terminal allow; a cell that is given a glyph
     * outside them keeps its old one. Where the picture is true pixels, each pixel comes as a blank
     * cell, and only its background is used. */
    void (*cells)(void* self, const agd_planes* planes, const agd_grid* grid, uint32_t glyphs);
} agd_filter;

#ifdef __cplusplus
}
#endif

#endif
