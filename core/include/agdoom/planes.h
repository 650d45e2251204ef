/* The sampled picture that a mode draws and a renderer turns into cells. */
#ifndef AGDOOM_PLANES_H
#define AGDOOM_PLANES_H

#include <agdoom/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a sample shows. More may be added: treat an unknown one below AGD_SURFACE_PROP as
 * BRICK, and any other as PROP. */
enum {
    AGD_SURFACE_SKY = 0,
    AGD_SURFACE_CEILING = 1,
    AGD_SURFACE_FLOOR = 2,
    AGD_SURFACE_LIQUID = 3,
    AGD_SURFACE_BRICK = 4,
    AGD_SURFACE_MACHINE = 5,
    AGD_SURFACE_DOOR = 6,
    AGD_SURFACE_SWITCH = 7,
    AGD_SURFACE_CRACKED = 8, /* a wall that can be broken: make that obvious at any distance */

    /* Sprites. */
    AGD_SURFACE_PROP = 64, /* scenery, barrels and corpses */
    AGD_SURFACE_ITEM = 65,
    AGD_SURFACE_MONSTER = 66,
    AGD_SURFACE_PROJECTILE = 67, /* also sparks and explosions */
};

/* The depth of the sky. */
#define AGD_DEPTH_FAR 65536.0F

/* Each plane is width * height samples, row by row from the top left of the screen. The mode writes
 * them, and the renderer only reads. */
typedef struct agd_planes {
    uint32_t size;
    int32_t width;      /* columns * the renderer's samples_x */
    int32_t height;     /* rows * the renderer's samples_y */
    float sample_shape; /* a sample's height on screen, over its width */

    agd_color* color; /* already lit */
    float* depth;     /* along the line of sight, in map units (32 to the metre) */
    uint8_t* light;   /* how brightly lit, distance included: 0 to 255 */
    uint8_t* surface; /* AGD_SURFACE_* */
    uint8_t* noise;   /* random but fixed to the surface, in grains about a cell in size */

    int32_t up;  /* 1, or -1 when the picture is upside down and the floor is at the top */
    double time; /* seconds of game time; it stands still in a pause */

    /* The camera, for anchoring an effect to the world. The sample in column x lies over the map
     * point eye + depth * (forward + right * (2 * (x + 0.5) / width - 1)). */
    float eye[2];
    float forward[2];
    float right[2];

    /* Since 1.1. The sample in row y is eye_height + depth * (horizon - (y + 0.5)) * row_slope
     * above the floor that is under the eye. A mode that does not say leaves all three at 0. */
    float eye_height;
    float horizon;
    float row_slope;
} agd_planes;

#ifdef __cplusplus
}
#endif
#endif
