/* Turns larder_decode_folder inside out: it runs on threads of its own, a little ahead of a caller who takes
 * the outcomes one by one, in sorted order. None of those threads needs the GIL. */
#ifndef LARDER_PYTHON_FEED_H
#define LARDER_PYTHON_FEED_H

#include <larder/larder.h>

typedef struct feed feed;

/* The content and the request's strings must outlast the feed. NULL if there is no memory or no thread. */
LARDER_EXTERN feed* feed_start(larder_content* content, const larder_request* request, larder_bool recursive,
                               uint32_t threads);

/* Waits for the next file, and gives its status. `path` lasts until the next call. After the last file it is
 * empty, and the status and problems are those of the whole. `*problems` must be NULL. */
LARDER_EXTERN larder_status feed_next(feed* self, larder_str* path, larder_asset** out,
                                      larder_problems** problems);

/* Cancels what is left, and waits for its threads. */
LARDER_EXTERN void feed_destroy(feed* self);

#endif
