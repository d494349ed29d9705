/* The one way from Larder into Python. A thread that enters an interpreter as it exits is killed where it
 * stands, so the gate is shut before then, and later callbacks fail without entering. */
#ifndef LARDER_PYTHON_GATE_H
#define LARDER_PYTHON_GATE_H

#include "feed.h"

/* Returns how many callbacks have yet to leave. */
LARDER_EXTERN uint32_t gate_shut(void);
/* Whether this thread is in a callback. */
LARDER_EXTERN larder_bool gate_is_inside(void);
/* In a forked child, where the other threads that were inside no longer exist. */
LARDER_EXTERN void gate_forget_other_threads(void);

/* The callbacks that Larder is given. */
LARDER_EXTERN larder_status gate_open_file(void* self, uint64_t index, larder_str path, larder_stream* out,
                                           larder_reporter* reporter);
LARDER_EXTERN void gate_close_list(void* self);
LARDER_EXTERN void gate_event(void* self, const larder_event* event);
LARDER_EXTERN larder_bool gate_outcome(void* self, const larder_outcome* outcome);

/* Each passes on to one of these, which are defined in Python. */
LARDER_EXTERN larder_status python_open_file(void* self, larder_str path, larder_stream* out,
                                             larder_reporter* reporter);
LARDER_EXTERN void python_close_list(void* self);
LARDER_EXTERN void python_event(void* self, const larder_event* event);
LARDER_EXTERN larder_bool python_outcome(void* self, const larder_outcome* outcome);

/* Opens a stream over a copy of `bytes`, so that reading and closing it need no Python. */
LARDER_EXTERN larder_status gate_open_copy(larder_str bytes, larder_stream* out);

/* Destroying these waits for their threads. A finaliser may run inside a callback, on one of those threads, and
 * then leaves the waiting to another. */
LARDER_EXTERN void gate_destroy_content(larder_content* content);
LARDER_EXTERN void gate_destroy_store(larder_store* store);

#endif
