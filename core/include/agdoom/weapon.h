/* A weapon for the Doom mode. The mode keeps the inventory, and raises, lowers, sways and draws
 * the weapon; the plugin decides what the trigger does. */
#ifndef AGDOOM_WEAPON_H
#define AGDOOM_WEAPON_H

#include <agdoom/host.h>
#include <agdoom/world.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_WEAPON_INTERFACE "agdoom.weapon/1"

enum {
    AGD_WEAPON_CARRIED_AT_START = 1,
};

typedef struct agd_weapon_tick {
    uint32_t size;
    bool trigger; /* in: the player wants to fire */

    /* Out. Each starts the tick as false, 0 or "idle". */
    bool busy;        /* in the middle of a shot: it cannot be put away */
    float flash;      /* how much its muzzle lights the scene: 0 to 1 */
    const char* pose; /* the frame of its art to show; the mode copies the name */
} agd_weapon_tick;

typedef struct agd_weapon {
    uint32_t size;
    uint32_t flags; /* AGD_WEAPON_* */
    uint32_t slot;  /* its key, 1 to 7. Weapons that share a slot take turns. */
    uint32_t rank;  /* when a weapon runs dry, the loaded one of highest rank comes up */

    const char* ammo;      /* "bullets", "shells", "rockets", "cells", or NULL for none */
    int32_t ammo_per_shot; /* with less than this, it is dry */
    uint32_t pickup;       /* the editor number of the map thing that gives it, or 0 */

    /* [main] Returns an instance, or NULL after host->fail. Each level gets a new one. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* [main] Its text art, in the format that agdoom-files(5) describes, with a frame named "idle".
     * The instance owns the text. */
    const char* (*art)(void* self);

    /* [main] Called 35 times a second while the weapon is raised. */
    void (*tick)(void* self, const agd_world* world, agd_weapon_tick* tick);
} agd_weapon;

#ifdef __cplusplus
}
#endif
#endif
