/* A mode with no trace that shows a clock, so that no two of its frames are the same. */
#include <agdoom/mode.h>

#include <time.h>

static void* create(const agd_host* host, const agd_launch* launch) {
    (void)launch;
    return host->context;
}

static void destroy(void* self) {
    (void)self;
}

static uint32_t on_event(void* self, const agd_event* event) {
    (void)self;
    (void)event;
    return AGD_MODE_WAITING;
}

static uint32_t on_tick(void* self, const agd_tick* tick) {
    (void)tick;
    return on_event(self, NULL);
}

static bool draw(void* self, const agd_frame* frame) {
    (void)self;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    for (long i = 0, rest = now.tv_nsec; i < 9; ++i, rest /= 10) {
        frame->overlay.cells[i] = (agd_cell){(uint32_t)('0' + rest % 10), 0xFFFFFF, 0};
    }
    return true;
}

static const agd_mode mode = {sizeof mode, 0, 0, 0, create, destroy, on_event, on_tick, draw};

static const agd_descriptor descriptor = {.size = sizeof descriptor,
                                          .id = "clock",
                                          .name = "Clock",
                                          .version = "1",
                                          .interface_id = AGD_MODE_INTERFACE,
                                          .functions = &mode};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
