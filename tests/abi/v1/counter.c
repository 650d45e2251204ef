/* A whole game that is not Doom and has no clock: it counts presses of a key, and ends at three. */
#include <agdoom/mode.h>

#include <stdlib.h>

static void* create(const agd_host* host, const agd_launch* launch) {
    (void)host, (void)launch;
    return calloc(1, sizeof(uint32_t));
}

static uint32_t event(void* self, const agd_event* key) {
    uint32_t* count = self;
    *count += key->action == 0 ? 1 : 0;
    return *count < 3 ? AGD_MODE_WAITING : AGD_MODE_QUIT;
}

static uint32_t tick(void* self, const agd_tick* held) {
    (void)self, (void)held;
    return AGD_MODE_FAILED;
}

static bool draw(void* self, const agd_frame* frame) {
    frame->overlay.cells[0] = (agd_cell){'#', 0xFFFFFF, 0};
    frame->overlay.cells[1] = (agd_cell){'0' + *(uint32_t*)self, 0xFFFFFF, 0};
    return true;
}

static const agd_mode mode = {
    .size = sizeof mode,
    .create = create,
    .destroy = free,
    .event = event,
    .tick = tick,
    .draw = draw,
};
static const agd_action add = {sizeof add, AGD_ACTION_COMMAND, "add", "Add one", "+", NULL};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "counter",
    .name = "Counter",
    .version = "1",
    .interface_id = AGD_MODE_INTERFACE,
    .functions = &mode,
    .actions = &add,
    .action_count = 1,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
