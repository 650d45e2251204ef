/* How a weapon acts on the game. The mode supplies this table for the length of one tick.
 *
 * Lengths are map units, 32 to the metre; z points up in normal gravity. Every function is
 * [main]. A handle to an entity that is gone is harmless. */
#ifndef AGDOOM_WORLD_H
#define AGDOOM_WORLD_H

#include <agdoom/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint64_t agd_entity;
#define AGD_NO_ENTITY 0

typedef struct agd_vec3 {
    double x;
    double y;
    double z;
} agd_vec3;

enum {
    AGD_HIT_NOTHING = 0, /* out of range, or into the sky */
    AGD_HIT_WALL = 1,    /* floors and ceilings too */
    AGD_HIT_OBJECT = 2,
    AGD_HIT_FLESH = 3,
};

/* The caller sets `size`; trace fills in the rest. */
typedef struct agd_hit {
    uint32_t size;
    uint32_t kind;     /* AGD_HIT_* */
    agd_entity entity; /* for OBJECT and FLESH */
    agd_vec3 point;    /* just short of what was hit */
} agd_hit;

typedef struct agd_world agd_world;
struct agd_world {
    uint32_t size;
    void* context; /* the mode's */

    agd_entity wielder;
    agd_vec3 eye; /* where the wielder's shots start */

    /* The unit direction of a shot: through the crosshair, or at a target close to it, then
     * turned by so many degrees to the left and upward. */
    agd_vec3 (*aim)(const agd_world* world, double left, double up);

    /* Finds the first thing in the way of a ray, other than the wielder. */
    void (*trace)(const agd_world* world, agd_vec3 from, agd_vec3 direction, double range,
                  agd_hit* hit);

    /* Hurts an entity in the wielder's name, and pushes it away from the wielder. */
    void (*damage)(const agd_world* world, agd_entity target, int32_t amount);

    /* Hurts all that can be seen from `center`: by `amount` there, and by nothing at `radius`. */
    void (*blast)(const agd_world* world, agd_vec3 center, double radius, int32_t amount);

    /* Adds to an entity's velocity, in units a second. */
    void (*impulse)(const agd_world* world, agd_entity target, agd_vec3 velocity);

    /* Takes so many rounds of this weapon's ammo. With too few, takes none and returns false. */
    bool (*spend_ammo)(const agd_world* world, int32_t rounds);

    /* Wakes the monsters within earshot of the wielder. */
    void (*noise)(const agd_world* world);

    /* Plays a sound from the wielder, by its lump name without the DS: "PISTOL". */
    void (*sound)(const agd_world* world, const char* name);

    /* Shows an effect from the game's table of things, such as "puff" or "blood". */
    void (*effect)(const agd_world* world, const char* name, agd_vec3 at);

    /* A number from 0 to bound - 1, from the game's seed. Replays break on any other source. */
    uint32_t (*random)(const agd_world* world, uint32_t bound);
};

#ifdef __cplusplus
}
#endif
#endif
