/* A plugin for an ABI that is yet to come. Nothing after its version may be trusted. */
#include <agdoom/plugin.h>

#include <stddef.h>

const agd_entry agd_plugin_entry = {sizeof(agd_entry), AGD_ABI_VERSION + 1, 1000, NULL};
