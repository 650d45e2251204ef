/* A weapon that uses all that a world offers, a sound backend and a music plugin, in one file. */
#include <agdoom/ext/state.h>
#include <agdoom/music.h>
#include <agdoom/sound.h>
#include <agdoom/weapon.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const agd_host* host;
    long count; /* of shots, or of loud samples */
    char text[48];
} relic;

static void* create(const agd_host* host) {
    relic* self = calloc(1, sizeof *self);
    self->host = host;
    return self;
}

static void say(relic* self, const char* what, long number) {
    snprintf(self->text, sizeof self->text, "%s %ld", what, number);
    self->host->log(self->host, AGD_LOG_INFO, self->text);
}

static const char* art(void* self) {
    (void)self;
    return "ink w ffffff\nframe idle\n|RELIC|wwwww|\n";
}

static void toss_nearest(relic* self, const agd_world* world) {
    agd_entity nearest = AGD_NO_ENTITY;
    agd_body body = {.size = sizeof body};
    if (world->look_around(world, 2048, &nearest, 1) == 1 &&
        world->inspect(world, nearest, &body)) {
        say(self, "nearest mass", (long)body.mass);
        world->impulse(world, nearest, world->up);
        world->carry(world, nearest, body.center);
        world->hurl(world, nearest, 1);
        world->damage(world, nearest, 1000);
    }
}

static void tick(void* instance, const agd_world* world, agd_weapon_tick* tick) {
    relic* self = instance;
    if (!tick->trigger || !world->spend_ammo(world, 5)) {
        return;
    }
    tick->busy = true;
    tick->flash = 1;
    say(self, "shot", ++self->count);
    agd_hit hit = {.size = sizeof hit};
    world->trace(world, world->eye, world->aim(world, world->random(world, 2), 0), 4096, &hit);
    world->effect(world, "puff", hit.point);
    world->spark(world, world->muzzle, hit.point, 3, 0xFFFFFF);
    world->blast(world, hit.point, 8, 1);
    world->launch(world,
                  &(agd_missile){.size = sizeof(agd_missile), .look = "plasma", .speed = 900});
    world->recoil(world, 10, 1);
    world->sound(world, "PISTOL");
    world->noise(world);
    toss_nearest(self, world);
}

static void enter_level(void* self, const agd_world* world, uint32_t flags) {
    (void)flags;
    say(self, "placed", world->place_pickup(world));
}

static void missile_struck(void* self, const agd_world* world, const agd_hit* hit,
                           agd_vec3 heading) {
    (void)world, (void)heading;
    say(self, "struck", hit->kind != AGD_HIT_NOTHING);
}

static const char* save(void* instance) {
    relic* self = instance;
    snprintf(self->text, sizeof self->text, "%ld", self->count);
    return self->text;
}

static bool load(void* self, uint32_t version, const char* text) {
    ((relic*)self)->count = strtol(text, NULL, 10);
    return version == 3;
}

static const void* get_extension(const char* id) {
    static const agd_state state = {sizeof state, 3, save, load};
    return strcmp(id, AGD_STATE) == 0 ? &state : NULL;
}

static void* open_at(const agd_host* host, uint32_t rate) {
    relic* self = create(host);
    say(self, "rate", rate);
    return self;
}

static bool listen(void* instance, const int16_t* samples, uint32_t frames) {
    relic* self = instance;
    for (uint32_t i = 0; i < 2 * frames; ++i) {
        if (abs(samples[i]) > 1000 && self->count++ == 0) {
            say(self, "heard", 1);
        }
    }
    return true;
}

static bool play(void* self, const uint8_t* midi, uint32_t size, bool loop) {
    (void)loop;
    ((relic*)self)->count = size > 0 && midi[0] == 'M';
    return true;
}

static void hum(void* self, float* samples, uint32_t frames) {
    for (uint32_t i = 0; i < 2 * frames; ++i) {
        samples[i] = (float)((relic*)self)->count * (i % 200 < 100 ? 0.5F : -0.5F);
    }
}

static const agd_weapon weapon = {
    .size = sizeof weapon,
    .flags = AGD_WEAPON_CARRIED_AT_START,
    .slot = 7,
    .rank = 99,
    .ammo = "bullets",
    .ammo_per_shot = 5,
    .create = create,
    .destroy = free,
    .art = art,
    .tick = tick,
    .enter_level = enter_level,
    .missile_struck = missile_struck,
};
static const agd_sound sound = {sizeof sound, 0, open_at, listen, free};
static const agd_music music = {sizeof music, open_at, play, hum, free};

#define PLUGIN(id, interface_id, table, extensions)                                                \
    {sizeof(agd_descriptor), id, "Relic", "1", interface_id, &(table), NULL, 0, NULL, 0, extensions}

static const agd_descriptor descriptors[] = {
    PLUGIN("relic", AGD_WEAPON_INTERFACE, weapon, get_extension),
    PLUGIN("ear", AGD_SOUND_INTERFACE, sound, NULL),
    PLUGIN("hum", AGD_MUSIC_INTERFACE, music, NULL),
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 3, descriptors};
