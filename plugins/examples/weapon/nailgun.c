/* An example weapon. Its pickup is near each level's start, and it shares key 4 with the chaingun.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --warp training
 *     agdoom --plugin-dir build --set plugin.nailgun.replaces=pistol
 *
 * See agdoom-plugin(7). MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/ext/state.h>
#include <agdoom/weapon.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_A_SHOT = 6, RANGE = 2048 };

struct Nailgun {
    int32_t damage;
    bool stands_in; /* whether it replaces another weapon */
    long wait;      /* ticks until it can fire again */
    char saved[24];
};

static void* create(const agd_host* host) {
    struct Nailgun* self = calloc(1, sizeof *self);
    if (self == NULL) {
        host->fail(host, AGD_FAULT_ENVIRONMENT, "nailgun: out of memory");
        return NULL;
    }
    self->damage = (int32_t)host->option_number(host, "damage");
    self->stands_in = *host->option_text(host, AGD_WEAPON_REPLACES) != '\0';
    return self;
}

/* Each row is |characters|colour letters|; agdoom-files(5) describes the format. */
static const char* art(void* self) {
    (void)self;
    return "ink s c0c8d0 606874\n"
           "ink o e08020\n"
           "ink d 804810\n"
           "ink h e0a878\n"
           "ink f fff080\n"
           "frame idle\n"
           "|(o)(o)          |ssssss          |\n"
           "| \\\\\\\\\\\\▙▖       | ssssssoo       |\n"
           "|  ▜███████▄     |  dooooooooo    |\n"
           "|    ▜███████▙▖  |    ddoooooooo  |\n"
           "|     ▐███▜████▙ |     hhhhddoooo |\n"
           "|      ▜███████▌ |      hhhhhdddd |\n"
           "|       ▜███████▙|       hhhhhhhhh|\n"
           "frame fire 1 0\n"
           "copy idle\n"
           "frame fire -3 -2\n"
           "|\\ | / |f f f |\n"
           "|-*****|ffffff|\n"
           "frame pickup\n"
           "|▄▄█████▄|ssoooooo|\n"
           "|   ▀ ██ |   d dd |\n";
}

static void fire(const struct Nailgun* self, const agd_world* world) {
    /* A hitscan with random spread. Use the world's RNG, or replays would desync. */
    const double stray = ((double)world->random(world, 21) - 10) / 10; /* degrees */
    agd_hit hit = {.size = sizeof hit};
    world->trace(world, world->eye, world->aim(world, stray, 0), RANGE, &hit);
    if (hit.kind != AGD_HIT_NOTHING) {
        world->damage(world, hit.entity, self->damage);
        world->effect(world, hit.kind == AGD_HIT_FLESH ? "blood" : "puff", hit.point);
    }
    world->spark(world, world->muzzle, hit.point, 4, 0xFFD080);
    world->sound(world, "PISTOL");
    world->noise(world);
    world->recoil(world, 40, 0.5);
}

static void tick(void* instance, const agd_world* world, agd_weapon_tick* tick) {
    struct Nailgun* self = instance;
    if (self->wait > 0) {
        --self->wait;
    }
    if (self->wait == 0 && tick->trigger && world->spend_ammo(world, 1)) {
        fire(self, world);
        self->wait = TICKS_A_SHOT;
    }
    tick->busy = self->wait > 0;
    if (self->wait > TICKS_A_SHOT / 2) {
        tick->pose = "fire";
        tick->flash = 0.5F;
    }
}

/* No map has a nailgun, so place one, unless it replaces another weapon and takes its pickups. */
static void enter_level(void* instance, const agd_world* world, uint32_t flags) {
    (void)flags;
    const struct Nailgun* self = instance;
    if (!self->stands_in) {
        world->place_pickup(world);
    }
}

static const agd_weapon weapon = {
    .size = sizeof weapon,
    .slot = 4,
    .rank = 45,
    .ammo = "bullets",
    .ammo_per_shot = 1,
    .pickup_rounds = 40,
    .create = create,
    .destroy = free,
    .art = art,
    .tick = tick,
    .enter_level = enter_level,
};

/* With save and load, a game that is saved between shots resumes exactly where it was. */
static const char* save(void* instance) {
    struct Nailgun* self = instance;
    snprintf(self->saved, sizeof self->saved, "%ld", self->wait);
    return self->saved;
}

static bool load(void* instance, uint32_t version, const char* text) {
    (void)version; /* The state has had only one format so far. */
    struct Nailgun* self = instance;
    char* end = NULL;
    self->wait = strtol(text, &end, 10);
    return end != text && self->wait >= 0 && self->wait <= TICKS_A_SHOT;
}

static const void* get_extension(const char* id) {
    static const agd_state state = {.size = sizeof state, .version = 1, .save = save, .load = load};
    return strcmp(id, AGD_STATE) == 0 ? &state : NULL;
}

static const agd_option options[] = {
    {
        .size = sizeof(agd_option),
        .type = AGD_OPTION_INTEGER,
        .name = "damage",
        .help = "What a nail does. An imp takes 60.",
        .default_value = "15",
        .minimum = 1,
        .maximum = 1000,
    },
    {
        .size = sizeof(agd_option),
        .type = AGD_OPTION_TEXT,
        .name = AGD_WEAPON_REPLACES,
        .help = "The id of a weapon whose place it takes, if any.",
        .default_value = "",
    },
};

static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "nailgun",
    .name = "Nailgun",
    .version = "1.0",
    .interface_id = AGD_WEAPON_INTERFACE,
    .functions = &weapon,
    .options = options,
    .option_count = sizeof options / sizeof *options,
    .get_extension = get_extension,
};

const agd_entry agd_plugin_entry = {
    .size = sizeof agd_plugin_entry,
    .abi_version = AGD_ABI_VERSION,
    .descriptor_count = 1,
    .descriptors = &descriptor,
};
