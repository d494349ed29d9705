// The kind of the isolation tests' plugins.
#pragma once

#include <larder/layout.h>

struct Memo {
    larder_str text;
    larder_ref next;
};
LARDER_STRUCT_TYPE(memo_type, Memo, "test.memo", LARDER_FIELD(Memo, text, larder_type_string),
                   LARDER_FIELD(Memo, next, larder_type_ref))
