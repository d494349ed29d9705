#include <larder/base.h>

LARDER_EXPORT void from_a_missing_library(void) {}
