/* Example rules: each kill earns a coin, and U spends three coins on health.
 *
 *     meson setup build && meson compile -C build
 *     agdoom --plugin-dir build --warp E1M1
 *
 * See agdoom-plugin(7). MIT licence: copy it, and give the copy an id of its own. */
#include <agdoom/ext/state.h>
#include <agdoom/rules.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRICE = 3, HEALING = 25 };

struct Purse {
    long coins;
    char text[32];
};

static void* create(const agd_host* host) {
    (void)host;
    return calloc(1, sizeof(struct Purse));
}

static void on_kill(void* self, const agd_world* world, const agd_kill* kill) {
    ((struct Purse*)self)->coins += kill->killer == world->wielder && kill->kind == AGD_HIT_FLESH;
}

static void on_tick(void* self, const agd_world* world, const agd_rules_tick* tick) {
    struct Purse* purse = self;
    const double health = world->stat(world, world->wielder, "health");
    if ((tick->pressed & 1) != 0 && purse->coins >= PRICE && /* bit 0 is the first action */
        world->set_stat(world, world->wielder, "health", health + HEALING)) {
        purse->coins -= PRICE;
        world->sound(world, "GETPOW");
    }
    snprintf(purse->text, sizeof purse->text, "Coins: %ld", purse->coins);
    world->hud(world, purse->text, 0xFFD040);
}

static const char* save(void* self) {
    struct Purse* purse = self;
    snprintf(purse->text, sizeof purse->text, "%ld", purse->coins);
    return purse->text;
}

static bool load(void* self, uint32_t version, const char* text) {
    const long coins = ((struct Purse*)self)->coins = strtol(text, NULL, 10);
    return version == 1 && coins >= 0 && coins < 1000000000;
}

static const void* get_extension(const char* id) {
    static const agd_state state = {.size = sizeof state, .version = 1, .save = save, .load = load};
    return strcmp(id, AGD_STATE) == 0 ? &state : NULL;
}

static const agd_rules rules = {
    .size = sizeof rules, .create = create, .destroy = free, .tick = on_tick, .kill = on_kill};

static const agd_action buy = {.size = sizeof buy,
                               .style = AGD_ACTION_TRIGGER,
                               .name = "buy_health",
                               .help = "Buy health",
                               .default_keys = "u"};

static const agd_descriptor descriptor = {.size = sizeof descriptor,
                                          .id = "bounty",
                                          .name = "Coins for kills",
                                          .version = "1.0",
                                          .interface_id = AGD_RULES_INTERFACE,
                                          .functions = &rules,
                                          .actions = &buy,
                                          .action_count = 1,
                                          .get_extension = get_extension};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
