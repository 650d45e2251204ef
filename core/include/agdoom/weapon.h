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

/* A weapon that declares a text option of this name replaces the weapon whose id the option holds,
 * and gets that weapon's slot, rank, flags and pickup. The replaced weapon is then used only for
 * its enter_level, where place_pickup places the replacement. If the option is "", the weapon is
 * added and replaces nothing. */
#define AGD_WEAPON_REPLACES "replaces"

/* These and AGD_LEVEL_* are bits. Ignore one that you do not know. */
enum {
    AGD_WEAPON_CARRIED_AT_START = 1,
    AGD_WEAPON_FOR_BERSERK = 2, /* is selected when the player goes berserk */

    /* Since 1.1. It is no weapon of its own, but stands in for each of Doom's that a DeHackEd patch
     * has changed; see agdoom/states.h. Of several such plugins, the last by id is used. */
    AGD_WEAPON_RUNS_STATES = 4,
};

enum {
    AGD_LEVEL_STARTS_EPISODE = 1, /* or the player starts over with only a pistol */
};

typedef struct agd_weapon_tick {
    uint32_t size;

    /* In. */
    bool trigger;     /* the player wants to fire */
    bool just_raised; /* this is the weapon's first tick since it was raised */

    /* Out. Each starts the tick as false, 0 or "idle". */
    bool busy;        /* in the middle of a shot: it cannot be put away */
    float flash;      /* how much it lights the scene, 0 to 1; with flashes off, "idle" is shown */
    const char* pose; /* the frame of its art to show; the mode copies the name */

    /* Since 1.1. In: the player wants another weapon. One that is run from states gets a tick with
     * this even if it is not busy, so that it can play its own way of being put away. */
    bool is_unwanted;

    /* Since 1.1. Out, and NULL at first. With a `sprite`, the WADs' picture of that name, such as
     * "PISGA", is shown in place of the art, with `flash_sprite` over it. "" shows nothing. */
    const char* sprite;
    const char* flash_sprite;
    bool is_bright;
    float right; /* in pixels of Doom's screen, from where it rests */
    float down;
} agd_weapon_tick;

typedef struct agd_weapon {
    uint32_t size;
    uint32_t flags; /* AGD_WEAPON_* */
    uint32_t slot;  /* its key, 1 to 7. The key cycles through weapons that share a slot. */

    /* When a weapon runs out of ammo, the highest-ranked weapon that has ammo is selected. A weapon
     * of rank 0 is not selected when it is picked up. agdoom-plugin(7) has the stock weapons'
     * ranks. */
    uint32_t rank;

    const char* ammo;      /* "bullets", "shells", "rockets", "cells", or NULL for none */
    int32_t ammo_per_shot; /* with less than this, the weapon is out of ammo */

    /* The editor number of the map thing that gives it, or 0. If the game has no such thing, the
     * pickup looks like the art's frame "pickup", and holds `pickup_rounds` of ammo. */
    uint32_t pickup;
    int32_t pickup_rounds;

    /* [main] Returns an instance, or NULL after host->fail. Each level gets a new one, and several
     * may live at once. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* [main] Its text art, in the format that agdoom-files(5) describes, with a frame named "idle".
     * The instance owns the text. */
    const char* (*art)(void* self);

    /* [main] Called 35 times a second while the weapon is raised. */
    void (*tick)(void* self, const agd_world* world, agd_weapon_tick* tick);

    /* [main] May be NULL. Called once as a level starts, whether or not the weapon is carried, with
     * AGD_LEVEL_* flags. If the level comes from a save, the save is loaded after this call. */
    void (*enter_level)(void* self, const agd_world* world, uint32_t flags);

    /* [main] May be NULL. A missile that this weapon launched has hit something, flying in the unit
     * direction `heading`, and has done its damage. The weapon may no longer be in hand. */
    void (*missile_struck)(void* self, const agd_world* world, const agd_hit* hit,
                           agd_vec3 heading);
} agd_weapon;

#ifdef __cplusplus
}
#endif
#endif
