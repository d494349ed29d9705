#include <larder/base.h>

LARDER_EXPORT int something_else(void) {
    return 0;
}
