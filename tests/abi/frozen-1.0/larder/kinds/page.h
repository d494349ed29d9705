/* What the kinds that cut pictures into pieces have in common. */
#ifndef LARDER_KINDS_PAGE_H
#define LARDER_KINDS_PAGE_H

#include <larder/layout.h>

/* A picture, and the size that positions on it were measured against. Divide by that size to get texture
 * coordinates: import settings or a mod may give the loaded image another. */
typedef struct larder_page {
    larder_ref image; /* to a larder.image */
    uint32_t width;
    uint32_t height;
} larder_page;
LARDER_STRUCT_TYPE(larder_page_type, larder_page, "page", LARDER_FIELD(larder_page, image, larder_type_ref),
                   LARDER_FIELD(larder_page, width, larder_type_u32),
                   LARDER_FIELD(larder_page, height, larder_type_u32))

typedef struct larder_pages LARDER_SPAN(larder_page) larder_pages;
LARDER_SPAN_TYPE(larder_pages_type, larder_page_type)

#endif
