/* Since 1.1. Host extension: every version of a data file, for tables that merge.
 *
 * Data files lie in layers. From the lowest: the game's assets, the plugin's own folder, the
 * player's config folder, the folder of a --config file, and each mod in order. host->find_asset
 * gives only the top version of a file. */
#ifndef AGDOOM_EXT_ASSETS_H
#define AGDOOM_EXT_ASSETS_H

#include <agdoom/host.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AGD_HOST_ASSETS "agdoom.host.assets/1"

/* Treat an origin that you do not know as AGD_ASSET_MOD. */
enum {
    AGD_ASSET_STOCK = 1,  /* it comes with the game or the plugin */
    AGD_ASSET_PLAYER = 2, /* it lies beside a config */
    AGD_ASSET_MOD = 3,
};

typedef struct agd_asset {
    uint32_t size;
    uint32_t origin;   /* AGD_ASSET_* */
    const char* name;  /* in lower case: "doom/things/wasp.toml" */
    const char* path;  /* to open during the visit, even if the file is in a ZIP */
    const char* label; /* for messages: "moon.zip/doom/things/wasp.toml" */
    const char* mod;   /* the id of its mod, or "" */
} agd_asset;

typedef struct agd_host_assets {
    uint32_t size;

    /* [main] Calls `visit` for each file whose name fits the pattern, in any letter case. The part
     * after its last slash may have the shell's wildcards. The lowest layer comes first, and
     * within a layer the files go by name, except that those beside a config that stand in for a
     * stock file go last. */
    void (*each)(const agd_host* host, const char* pattern,
                 void (*visit)(void* context, const agd_asset* asset), void* context);
} agd_host_assets;

#ifdef __cplusplus
}
#endif

#endif
