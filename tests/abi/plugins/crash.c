/* A renderer that goes wrong as soon as it is chosen, in the way that its option names. */
#include <agdoom/renderer.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int recurse(const volatile char* above) {
    volatile char frame[1024] = {*above};
    return frame[0] == 0 ? recurse(frame) + frame[1] : 0;
}

static void* create(const agd_host* host) {
    const char* by = host->option_text(host, "by");
    if (strcmp(by, "faulting") == 0) {
        raise(SIGSEGV);
    } else if (strcmp(by, "aborting") == 0) {
        abort();
    } else if (strcmp(by, "recursing") == 0) {
        recurse("");
    } else if (strcmp(by, "exiting") == 0) {
        exit(3);
    } else if (strcmp(by, "jumping") == 0) {
        void (*volatile nowhere)(void) =
            (void (*)(void))(uintptr_t)64; /* NOLINT(performance-no-int-to-ptr) */
        nowhere();
    } else if (strcmp(by, "hanging") == 0) {
        host->log(host, AGD_LOG_INFO, "hanging");
        for (;;) {
            pause();
        }
    }
    host->fail(host, AGD_FAULT_ENVIRONMENT, "not today");
    return NULL;
}

static void render(void* self, const agd_planes* planes, const agd_grid* grid) {
    (void)self, (void)planes, (void)grid;
}

static const agd_renderer renderer = {
    .size = sizeof renderer,
    .samples_x = 1,
    .samples_y = 1,
    .create = create,
    .destroy = free,
    .render = render,
};
static const agd_option way = {
    sizeof way, AGD_OPTION_CHOICE,
    "by",       "How to go wrong.",
    "faulting", 0,
    0,          "faulting aborting recursing exiting jumping hanging refusing"};
static const agd_descriptor descriptor = {
    .size = sizeof descriptor,
    .id = "crash",
    .name = "Crash",
    .version = "1",
    .interface_id = AGD_RENDERER_INTERFACE,
    .functions = &renderer,
    .options = &way,
    .option_count = 1,
};

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION, 1, &descriptor};
