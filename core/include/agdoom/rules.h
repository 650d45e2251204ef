/* Since 1.1. A rules plugin changes how the Doom mode is played: it hears of what happens, and acts
 * through the world table. Any number run at once, and each call goes to them in the order of
 * their ids.
 *
 * In each call, the world's `wielder` is the player that the call is about or, if it is about none,
 * the first player. Replays and saves stay exact as long as an instance acts only on what these
 * calls tell it, takes its chances from world->random, and offers ext/state.h for what it keeps. */
#ifndef AGDOOM_RULES_H
#define AGDOOM_RULES_H

#include <agdoom/host.h>
#include <agdoom/weapon.h>
#include <agdoom/world.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_RULES_INTERFACE "agdoom.rules/1"

/* Bit N stands for the Nth action in the plugin's own descriptor. An action that has the name of
 * one of the mode's, such as "fire", is that action. */
typedef struct agd_rules_tick {
    uint32_t size;
    uint64_t held;
    uint64_t pressed; /* held now, and not in the last tick */
} agd_rules_tick;

typedef struct agd_harm {
    uint32_t size;
    agd_entity target;
    agd_entity attacker; /* AGD_NO_ENTITY for lava, a crusher or a fall */
    int32_t amount;      /* before armour. The plugin may change it, and 0 spares the target. */
} agd_harm;

typedef struct agd_kill {
    uint32_t size;
    agd_entity victim;
    agd_entity killer; /* world->wielder if a player made the kill; may be AGD_NO_ENTITY */
    uint32_t kind;     /* AGD_HIT_FLESH for a monster or a player, AGD_HIT_OBJECT for a barrel */
    const char* name;  /* the victim's, in the game's table of things: "imp", "marine" */
    agd_vec3 point;    /* the victim's centre */
} agd_kill;

/* Every function is [main], and may be NULL. */
typedef struct agd_rules {
    uint32_t size;

    /* Returns an instance, or NULL after host->fail. It lasts from level to level, and several
     * may live at once. A retry after a death makes a new one, and loads the state that the old
     * one had as the level began. Give both create and destroy or, for a plugin with no state,
     * neither; its instance is then NULL. */
    void* (*create)(const agd_host* host);
    void (*destroy)(void* self);

    /* A level starts, such as "E1M1". It is called for each player, with AGD_LEVEL_* flags. A level
     * that comes from a save does not start again: the instance is only given its saved state. */
    void (*enter_level)(void* self, const agd_world* world, const char* level, uint32_t flags);

    /* Called 35 times a second for each player, alive or dead, after that player has moved. */
    void (*tick)(void* self, const agd_world* world, const agd_rules_tick* tick);

    /* Something is about to be hurt. Harm that is done within this call is not reported. */
    void (*harm)(void* self, const agd_world* world, agd_harm* harm);

    /* These come at the end of the tick in which the thing happened. */
    void (*kill)(void* self, const agd_world* world, const agd_kill* kill);
    /* The wielder has taken a thing ("stimpack") or a weapon ("shotgun"). */
    void (*pickup)(void* self, const agd_world* world, const char* name);
    /* The gravity that acts on the wielder has changed to this AGD_GRAVITY_*, for any reason. */
    void (*gravity)(void* self, const agd_world* world, uint32_t gravity);
} agd_rules;

#ifdef __cplusplus
}
#endif

#endif
