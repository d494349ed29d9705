#include "gate.h"

#include <atomic>
#include <string>
#include <system_error>
#include <thread>

namespace {

std::atomic<bool> shut = false;
std::atomic<uint32_t> callbacks = 0;
thread_local int callbacks_on_this_stack = 0;

// Returns whether `callback` ran.
template <class Callback>
bool pass(const Callback& callback) {
    ++callbacks;
    const bool open = !shut;
    if (open) {
        ++callbacks_on_this_stack;
        callback();
        --callbacks_on_this_stack;
    }
    --callbacks;
    return open;
}

template <class Object>
void outside_callbacks(void (*destroy)(Object*), Object* object) {
    if (callbacks_on_this_stack == 0) {
        destroy(object);
        return;
    }
    try {
        std::thread(destroy, object).detach();
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): a leak is the only safe way on
    }
}

larder_status read_copy(void* self, uint64_t offset, void* out, uint64_t count, larder_reporter* /*unused*/) {
    static_cast<const std::string*>(self)->copy(static_cast<char*>(out), count, offset);
    return LARDER_OK;
}

void close_copy(void* self) {
    delete static_cast<std::string*>(self);
}

} // namespace

uint32_t gate_shut() {
    shut = true;
    return callbacks;
}

larder_bool gate_is_inside() {
    return callbacks_on_this_stack > 0;
}

void gate_forget_other_threads() {
    callbacks = static_cast<uint32_t>(callbacks_on_this_stack);
}

larder_status gate_open_file(void* self, uint64_t /*index*/, larder_str path, larder_stream* out,
                             larder_reporter* reporter) {
    larder_status status = LARDER_CANCELLED;
    if (!pass([&] { status = python_open_file(self, path, out, reporter); })) {
        const larder_problem problem{.struct_size = sizeof problem,
                                     .code = LARDER_STR("cancelled"),
                                     .message = LARDER_STR("Python is exiting")};
        reporter->report(reporter, &problem);
    }
    return status;
}

void gate_close_list(void* self) {
    pass([&] { python_close_list(self); });
}

void gate_event(void* self, const larder_event* event) {
    pass([&] { python_event(self, event); });
}

larder_bool gate_outcome(void* self, const larder_outcome* outcome) {
    larder_bool go_on = 0;
    pass([&] { go_on = python_outcome(self, outcome); });
    return go_on;
}

larder_status gate_open_copy(larder_str bytes, larder_stream* out) try {
    *out = {sizeof *out, bytes.size, new std::string(bytes.data, bytes.size), read_copy, close_copy};
    return LARDER_OK;
} catch (const std::bad_alloc&) {
    return LARDER_OUT_OF_MEMORY;
}

void gate_destroy_content(larder_content* content) {
    outside_callbacks(larder_content_destroy, content);
}

void gate_destroy_store(larder_store* store) {
    outside_callbacks(larder_store_destroy, store);
}
