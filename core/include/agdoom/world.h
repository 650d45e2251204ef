/* How a weapon or a rules plugin acts on the game. The mode supplies this table for the length of
 * one call.
 *
 * Lengths are map units, 32 to the metre; z points up in normal gravity. Every function is
 * [main]. A handle to an entity that is gone is harmless. */
#ifndef AGDOOM_WORLD_H
#define AGDOOM_WORLD_H

#include <agdoom/cells.h>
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

/* Treat a kind that you do not know as AGD_HIT_OBJECT. */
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
    agd_entity entity; /* what `damage` would hurt: a body, or a wall that can be broken */
    agd_vec3 point;    /* just short of what was hit */
} agd_hit;

/* The caller sets `size`; inspect fills in the rest. */
typedef struct agd_body {
    uint32_t size;
    uint32_t kind; /* AGD_HIT_OBJECT or AGD_HIT_FLESH */
    agd_vec3 center;
    double radius;
    double mass; /* the player's is 100 */

    /* Since 1.1. */
    double height;
    const char* name; /* in the game's table of things: "imp", "marine". It lasts for the call. */
    bool is_grounded; /* it stands on a floor or, upside down, on a ceiling */
} agd_body;

typedef struct agd_missile {
    uint32_t size;
    const char* look; /* a missile in the game's table of things: "rocket", "plasma", "fireball" */
    double speed;     /* units a second */
    double weight;    /* how much gravity pulls it: 0 not at all, and 1 as it does a body */
    int32_t damage;   /* to what it hits */
    int32_t blast;    /* splash damage, as `amount` in agd_world's `blast` */
    double blast_radius;
    double left; /* degrees off the aim */
    double up;

    /* Since 1.1. With this, `look` may name any thing. It has its speed and its damage from the
     * game's table, and its states' actions are carried out; `speed` to `blast_radius` are unused.
     */
    bool is_as_in_table;
    double right; /* map units from the muzzle */
    double above;
} agd_missile;

/* Bits. Ignore one that you do not know. */
enum {
    AGD_POWER_BERSERK = 1,
};

/* Since 1.1. Treat a gravity that you do not know as AGD_GRAVITY_NORMAL. */
enum {
    AGD_GRAVITY_NORMAL = 0,
    AGD_GRAVITY_ZERO = 1,
    AGD_GRAVITY_INVERTED = 2,
};

typedef struct agd_world agd_world;
typedef struct agd_states agd_states; /* see agdoom/states.h */
struct agd_world {
    uint32_t size;
    void* context; /* the mode's */

    agd_entity wielder;
    agd_vec3 eye;
    agd_vec3 facing; /* the unit direction through the crosshair */
    agd_vec3 up;     /* the way that the wielder's head points: z is 1 or -1 */
    agd_vec3 muzzle; /* at the lower right of the view */
    int32_t ammo;    /* rounds for this weapon, as the call began; 0 for a rules plugin */
    uint32_t powers; /* AGD_POWER_* */

    /* The unit direction of a shot from the eye: through the crosshair, or at a target close to it
     * (autoaim), then turned by `left` and `up` degrees. */
    agd_vec3 (*aim)(const agd_world* world, double left, double up);

    /* Hitscan: finds the first thing in the way of a shot, other than the wielder. On its way, the
     * shot triggers any gun-activated switch, and damages any breakable grate. To look without
     * shooting, use probe or look_around. */
    void (*trace)(const agd_world* world, agd_vec3 from, agd_vec3 direction, double range,
                  agd_hit* hit);

    /* Lists the living bodies within `radius` that the wielder can see, nearest first. Returns how
     * many it wrote, which is `capacity` at most. */
    uint32_t (*look_around)(const agd_world* world, double radius, agd_entity* found,
                            uint32_t capacity);

    /* False, with nothing filled in, if the entity is gone or dead. */
    bool (*inspect)(const agd_world* world, agd_entity entity, agd_body* body);

    /* Hurts an entity, with the wielder as the attacker, and pushes it away from the wielder. */
    void (*damage)(const agd_world* world, agd_entity target, int32_t amount);

    /* Splash damage: hurts and pushes all that can be seen from `center`, by `amount` there,
     * falling to 0 at `radius`. As in Doom, for a body that stands on a floor, the blast's reach is
     * a square and height is ignored. */
    void (*blast)(const agd_world* world, agd_vec3 center, double radius, int32_t amount);

    /* Sends a missile from the muzzle toward what is under the crosshair or, allowing for gravity,
     * at a target close to it. False if `look` names no missile. */
    bool (*launch)(const agd_world* world, const agd_missile* missile);

    /* Adds to an entity's velocity, in units a second. */
    void (*impulse)(const agd_world* world, agd_entity target, agd_vec3 velocity);

    /* Pulls a body's centre toward a point for this tick. A monster is helpless meanwhile. */
    void (*carry)(const agd_world* world, agd_entity target, agd_vec3 to);

    /* Throws a body at what is under the crosshair, or at a target close to it, allowing for
     * gravity. A hard crash hurts both the body and what it hits, with the wielder as the
     * attacker. */
    void (*hurl)(const agd_world* world, agd_entity target, double speed);

    /* Kicks the view up by `degrees` and, in zero-G, pushes the wielder back at `speed`. */
    void (*recoil)(const agd_world* world, double speed, double degrees);

    /* For weapons only. Takes `rounds` of this weapon's ammo. With too few, takes none and returns
     * false. Always true for a weapon that uses no ammo. */
    bool (*spend_ammo)(const agd_world* world, int32_t rounds);

    /* For weapons only. Puts this weapon on the floor near the wielder, to be picked up. False if
     * there is no room.
     */
    bool (*place_pickup)(const agd_world* world);

    /* Wakes the monsters within earshot of the wielder. */
    void (*noise)(const agd_world* world);

    /* Plays a sound from the wielder, by its lump name without the DS: "PISTOL". */
    void (*sound)(const agd_world* world, const char* name);

    /* Shows an effect from the game's table of things, such as "puff" or "blood". */
    void (*effect)(const agd_world* world, const char* name, agd_vec3 at);

    /* Shows a glowing particle that flies from one point to another in `ticks` ticks. */
    void (*spark)(const agd_world* world, agd_vec3 from, agd_vec3 to, uint32_t ticks,
                  agd_color color);

    /* A number from 0 to bound - 1, from the game's seed. Any other source of randomness breaks
     * replays. */
    uint32_t (*random)(const agd_world* world, uint32_t bound);

    /* Since 1.1. A weapon checks `size` before it uses what follows; a rules plugin need not. */

    uint64_t tick; /* since the level began; 35 to the second */

    /* Like trace, but the ray sets nothing off and harms nothing. */
    void (*probe)(const agd_world* world, agd_vec3 from, agd_vec3 direction, double range,
                  agd_hit* hit);

    /* Shows a glowing line, `width` units thick, for `ticks` ticks. For one that moves, show a new
     * one in each tick, for 1 tick. */
    void (*beam)(const agd_world* world, agd_vec3 from, agd_vec3 to, double width, uint32_t ticks,
                 agd_color color);

    /* An entity's "health", or a player's "armor", "fuel", "bullets",
     * "shells", "rockets" or "cells". It is 0 if the entity has no such stat. */
    double (*stat)(const agd_world* world, agd_entity entity, const char* name);

    /* The most that ordinary pickups raise a stat to, or the health that a monster starts with. */
    double (*stat_limit)(const agd_world* world, agd_entity entity, const char* name);

    /* Health and armour may be set above their limit; the others stop there. Health stops at 1, so
     * kill with `damage`. False if the entity is gone or dead, or has no such stat. */
    bool (*set_stat)(const agd_world* world, agd_entity entity, const char* name, double value);

    /* In units a second. */
    agd_vec3 (*velocity)(const agd_world* world, agd_entity entity);
    void (*set_velocity)(const agd_world* world, agd_entity entity, agd_vec3 velocity);

    /* The AGD_GRAVITY_* that acts on an entity where it is or, for AGD_NO_ENTITY, the level's. */
    uint32_t (*gravity)(const agd_world* world, agd_entity entity);

    /* Changes the level's gravity, as a switch would. A map's zones keep their own. */
    void (*set_gravity)(const agd_world* world, uint32_t gravity);

    /* Makes a thing from the game's table ("imp", "stimpack"), with its feet at a point and facing
     * `angle` degrees left of east. A point in a floor or a ceiling is moved clear of it. Gives
     * AGD_NO_ENTITY if there is no such thing or no room for it there, or if the level has gained
     * 10,000 things already. */
    agd_entity (*spawn)(const agd_world* world, const char* name, agd_vec3 at, double angle);

    /* Puts text at the upper right of the wielder's view, in place of this plugin's last, where it
     * stays until the level ends. "" removes it. It may have 4 lines of 40 columns, and "{fire}" in
     * it stands for the key of that action. */
    void (*hud)(const agd_world* world, const char* text, agd_color color);

    /* Shows the wielder a line for a few seconds, as a pickup does. It may have "{fire}" too, or be
     * a key of the game's strings, which a mod can translate. */
    void (*tell)(const agd_world* world, const char* text);

    /* NULL, except for a weapon that is run from Doom's states. */
    const agd_states* states;
};

#ifdef __cplusplus
}
#endif
#endif
