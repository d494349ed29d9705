/* A library that lies beside the plugin that needs it. */
#include <larder/base.h>

LARDER_EXPORT const char* helper_greeting(void) {
    return "hello from beside";
}
