/* The asset store: scopes hold assets, handles name them, batches load them in the background, and changed
 * files reload. Every function here may be called from any thread, many at once, unless it says otherwise.
 *
 * The *update thread* is the one that last called larder_store_update; at first, the store's creator. Opaque
 * assets are finished and destroyed there. */
#ifndef LARDER_STORE_H
#define LARDER_STORE_H

#include <larder/asset.h>

typedef struct larder_store larder_store;

/* Names an asset and keeps nothing alive. Zeroed is none. Once its asset is released it is stale for good. */
typedef struct larder_handle {
    uint64_t store;
    uint64_t id; /* a slot and its generation */
} larder_handle;

/* Names a scope in the same way. */
typedef struct larder_scope {
    uint64_t store;
    uint64_t id;
} larder_scope;

typedef uint32_t larder_store_flags;
enum { LARDER_STORE_NO_THREADS = 1 /* all work is done inside updates and waits */ };

typedef struct larder_store_options {
    uint32_t struct_size;
    larder_store_flags flags;
    uint32_t threads; /* the most that work in the background at once; by default one less than the cores */
    /* The engine's job system, in place of the store's own threads: it must call `run(job)` once, on any
     * thread, even if the store has been destroyed by then. A job never waits for another. May be NULL. */
    void(LARDER_CALL* submit)(void* self, void(LARDER_CALL* run)(void* job), void* job);
    void* self;
} larder_store_options;

/* `options` may be NULL. */
LARDER_API larder_status LARDER_CALL larder_store_create(larder_content* content,
                                                         const larder_store_options* options,
                                                         larder_store** out, larder_problems** problems);
/* Disposes of every scope, waits for running work, and destroys the opaque assets on this thread. Batches and
 * pinned assets stay usable. A plugin that shuts down within the store's own work may call it: it then returns
 * at once, and that thread does the rest afterwards. [no other call on this store at the same time] */
LARDER_API void LARDER_CALL larder_store_destroy(larder_store* store);

/* Scopes */

/* A zeroed `parent` makes a scope at the top. */
LARDER_API larder_status LARDER_CALL larder_scope_create(larder_store* store, larder_scope parent,
                                                         larder_str name, larder_scope* out,
                                                         larder_problems** problems);
/* Disposes of its children, ends its batches, and lets go of all that it holds. */
LARDER_API larder_status LARDER_CALL larder_scope_dispose(larder_store* store, larder_scope scope,
                                                          larder_problems** problems);

/* Holds an asset and those that it refers to, loading what is not loaded; the calling thread joins in that
 * work. Asking again holds no more, and allocates nothing. A failure is not remembered.
 * A decoder, a loader or a finish step cannot wait for a load: it makes a reference instead.
 * The request's `cancelled` is not used: to cancel, use a batch. */
LARDER_API larder_status LARDER_CALL larder_scope_load(larder_store* store, larder_scope scope,
                                                       const larder_request* request, larder_handle* out,
                                                       larder_problems** problems);
/* The same only if it is loaded already; otherwise LARDER_NOT_FOUND, with no problem. */
LARDER_API larder_status LARDER_CALL larder_scope_take(larder_store* store, larder_scope scope,
                                                       const larder_request* request, larder_handle* out,
                                                       larder_problems** problems);
/* Holds an asset that was made outside the store, under a path that nothing of its kind is loaded under.
 * It never reloads. The caller keeps its own reference. */
LARDER_API larder_status LARDER_CALL larder_scope_adopt(larder_store* store, larder_scope scope,
                                                        larder_str path, larder_asset* asset,
                                                        larder_handle* out, larder_problems** problems);
/* LARDER_NOT_FOUND if the scope does not itself hold it. */
LARDER_API larder_status LARDER_CALL larder_scope_release(larder_store* store, larder_scope scope,
                                                          larder_handle handle, larder_problems** problems);

typedef struct larder_scope_info {
    uint32_t struct_size;
    larder_scope scope;
    larder_scope parent;
    larder_str name;
    uint64_t assets; /* with those that they refer to, whoever else holds them too */
    uint64_t bytes;
} larder_scope_info;

typedef struct larder_holding {
    uint32_t struct_size;
    larder_handle handle;
    larder_str kind;
    larder_str path; /* as it was asked for */
    larder_str label;
    uint64_t bytes;
    uint64_t load_microseconds;
    larder_bool direct; /* or only because another asset refers to it */
} larder_holding;

/* Each calls `visit` on this thread, with a struct that is borrowed for the visit. Parents come first. */
LARDER_API larder_status LARDER_CALL
larder_store_scopes(larder_store* store, void(LARDER_CALL* visit)(void* user, const larder_scope_info* info),
                    void* user, larder_problems** problems);
LARDER_API larder_status LARDER_CALL
larder_scope_holdings(larder_store* store, larder_scope scope,
                      void(LARDER_CALL* visit)(void* user, const larder_holding* holding), void* user,
                      larder_problems** problems);

/* Handles */

/* The asset's struct, or NULL; takes no lock. The pointer is valid until the next update or the asset's
 * release, so a thread that cannot rule those out pins instead. A NULL layout matches any. */
LARDER_API const void* LARDER_CALL larder_store_get(const larder_store* store, larder_handle handle,
                                                    const larder_type* layout);
/* The asset as it is now, to keep as long as the caller likes and then release. Where larder_store_get gives
 * NULL, this says why: LARDER_NO_HANDLE, LARDER_STALE, LARDER_FOREIGN or LARDER_WRONG_KIND. */
LARDER_API larder_status LARDER_CALL larder_store_pin(larder_store* store, larder_handle handle,
                                                      const larder_type* layout, larder_asset** out,
                                                      larder_problems** problems);
/* The loaded asset that one of `owner`'s references names, or none. A finish step, whose asset has no handle
 * yet, passes none for `owner`. */
LARDER_API larder_handle LARDER_CALL larder_store_follow(larder_store* store, larder_handle owner,
                                                         const larder_ref* reference);

/* Batches */

/* Loads into a scope in the background. Every item ends, with a result. */
typedef struct larder_batch larder_batch;

/* A higher priority loads sooner. */
LARDER_API larder_status LARDER_CALL larder_batch_create(larder_store* store, larder_scope scope,
                                                         int32_t priority, larder_batch** out,
                                                         larder_problems** problems);
/* Adds an item and starts on it. Even a request that cannot be understood becomes an item, a failed one. */
LARDER_API larder_status LARDER_CALL larder_batch_add(larder_batch* batch, const larder_request* request,
                                                      larder_problems** problems);
/* Adds the files that larder_list_kind gives. */
LARDER_API larder_status LARDER_CALL larder_batch_add_folder(larder_batch* batch, const larder_request* request,
                                                             larder_bool recursive, larder_problems** problems);

typedef struct larder_progress {
    uint32_t struct_size;
    uint64_t total;
    uint64_t ended;  /* one way or another */
    uint64_t failed; /* or cancelled */
} larder_progress;

/* Fills in `out`, whose `struct_size` the caller has set. */
LARDER_API larder_status LARDER_CALL larder_batch_progress(const larder_batch* batch, larder_progress* out);
/* Joins in the work until every item has ended. Fails, with their problems, if any of them did. */
LARDER_API larder_status LARDER_CALL larder_batch_wait(larder_batch* batch, larder_problems** problems);
/* Ends the remaining items at once, as LARDER_CANCELLED. What has loaded stays held. */
LARDER_API void LARDER_CALL larder_batch_cancel(larder_batch* batch);
/* The status, handle and problems of an item, counted from 0 in the order added; LARDER_PENDING until it has
 * ended. `path`, unless NULL, receives what it asked for, which lasts as long as the batch. */
LARDER_API larder_status LARDER_CALL larder_batch_result(const larder_batch* batch, uint64_t index,
                                                         larder_str* path, larder_handle* out,
                                                         larder_problems** problems);
/* Items that have not ended go on loading into the scope. */
LARDER_API void LARDER_CALL larder_batch_free(larder_batch* batch);

/* Updating */

typedef uint32_t larder_event_type;
enum {
    LARDER_EVENT_RELOADED = 0,           /* the handle now gives the new version */
    LARDER_EVENT_REFERENCE_RELOADED = 1, /* something that it refers to, however indirectly, has reloaded */
    LARDER_EVENT_RELOAD_FAILED = 2       /* the handle still gives the old version */
};

typedef struct larder_event {
    uint32_t struct_size;
    larder_event_type type;
    larder_handle handle;
    larder_str kind;
    larder_str path; /* as it was asked for */
    larder_str label;
    const larder_problems* problems;
} larder_event;

typedef struct larder_update_options {
    uint32_t struct_size;
    /* No finish step, destructor or (without threads) decode starts after this long, but one always can.
     * Default 2,000. */
    uint64_t budget_microseconds;
    /* The event is borrowed for the call. If this is NULL, the problems of reloads are logged. */
    void(LARDER_CALL* on_event)(void* user, const larder_event* event);
    void* user;
} larder_update_options;

/* Call once a frame. Destroys released opaque assets, runs finish steps, starts reloading what has changed in
 * the content or among the plugins, and swaps in the reloads once all of them are ready.
 * `*busy` tells whether any of that, a load, or the freeing of what one left behind is still under way. Both
 * `options` and `busy` may be NULL. [one thread at a time] */
LARDER_API larder_status LARDER_CALL larder_store_update(larder_store* store,
                                                         const larder_update_options* options,
                                                         larder_bool* busy, larder_problems** problems);

#endif
