/* What the host's functions hand back: lists of problems, and blobs.
 *
 * A function that can fail returns a status and takes `larder_problems** problems` last. Pass NULL to ignore
 * them, or the address of a pointer that starts as NULL: errors and warnings are appended to that list, which
 * is made when first needed. A function that fails sets its other outputs to NULL. */
#ifndef LARDER_RESULTS_H
#define LARDER_RESULTS_H

#include <larder/base.h>

/* [one thread at a time] */
typedef struct larder_problems larder_problems;

/* NULL is an empty list. */
LARDER_API uint64_t LARDER_CALL larder_problems_count(const larder_problems* problems);
/* NULL past the end. The problem lasts as long as the list, and its strings end in a zero byte. */
LARDER_API const larder_problem* LARDER_CALL larder_problems_at(const larder_problems* problems,
                                                                uint64_t index);
/* One problem as a line for people, without control characters or a line end. It lasts as long as the list. */
LARDER_API const char* LARDER_CALL larder_problems_line(const larder_problems* problems, uint64_t index);
/* Appends a copy of `problem`. */
LARDER_API larder_status LARDER_CALL larder_problems_add(larder_problems** problems,
                                                         const larder_problem* problem);
LARDER_API void LARDER_CALL larder_problems_free(larder_problems* problems);

/* Immutable bytes that the caller frees. [any thread] */
typedef struct larder_blob larder_blob;

/* Followed by a zero byte. They last as long as the blob. */
LARDER_API larder_bytes LARDER_CALL larder_blob_bytes(const larder_blob* blob);
LARDER_API void LARDER_CALL larder_blob_free(larder_blob* blob);

#endif
