/* A file that crashes as it is loaded. */
#include <stdlib.h>

__attribute__((constructor)) static void on_load(void) {
    abort();
}
