#include "store/store.hpp"

#include "api/handles.hpp"
#include "api/results.hpp"

using namespace larder::host;

struct larder_store {
    std::shared_ptr<Store> store;
};

struct larder_batch {
    std::shared_ptr<Store> store;
    std::shared_ptr<Batch> batch;
};

namespace {

constexpr std::uint64_t default_budget_microseconds = 2000;

Store& unwrap(larder_store* store) {
    return *given(store).store;
}

void announce(const Store& store, StoreEvent event, const larder_update_options& options) {
    if (options.on_event == nullptr) {
        for (const Problem& problem : event.problems) {
            store.host().log().write(problem);
        }
        return;
    }
    larder_problems* problems = nullptr;
    hand_over(std::move(event.problems), &problems);
    const std::unique_ptr<larder_problems> owned(problems);
    const larder_event shown{sizeof shown,        event.type,           event.handle, str(event.key.kind),
                             str(event.key.path), str(event.key.label), problems};
    options.on_event(options.user, &shown);
}

} // namespace

larder_status larder_store_create(larder_content* content, const larder_store_options* options,
                                  larder_store** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        return new larder_store{std::make_shared<Store>(given(content).host, given(content).content,
                                                        adopt_options(options, LARDER_STORE_NO_THREADS))};
    });
}

void larder_store_destroy(larder_store* store) {
    guarded(nullptr, [&](Problems&) { unwrap(store).close(); });
    delete store;
}

larder_status larder_scope_create(larder_store* store, larder_scope parent, larder_str name, larder_scope* out,
                                  larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) { return unwrap(store).create_scope(parent, view(name)); });
}

larder_status larder_scope_dispose(larder_store* store, larder_scope scope, larder_problems** problems) {
    return guarded(problems, [&](Problems&) { unwrap(store).dispose(scope); });
}

larder_status larder_scope_load(larder_store* store, larder_scope scope, const larder_request* request,
                                larder_handle* out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        // Most asks are for what is loaded, and even copying the request would be much of their cost.
        const larder_handle loaded = given(request).struct_size == sizeof *request
                                         ? unwrap(store).take(scope, *request)
                                         : unwrap(store).take(scope, adopt_options(request));
        return loaded.store != 0 ? loaded : unwrap(store).load(scope, adopt_options(request), found);
    });
}

larder_status larder_scope_take(larder_store* store, larder_scope scope, const larder_request* request,
                                larder_handle* out, larder_problems** problems) {
    const larder_status status = guarded(out, problems, [&](Problems& found) {
        const larder_request asked = adopt_options(&given(request));
        const larder_handle loaded = unwrap(store).take(scope, asked);
        return loaded.store == 0 && unwrap(store).has_twin(asked) ? unwrap(store).load(scope, asked, found)
                                                                  : loaded;
    });
    return status == LARDER_OK && out->store == 0 ? larder_status{LARDER_NOT_FOUND} : status;
}

larder_status larder_scope_adopt(larder_store* store, larder_scope scope, larder_str path, larder_asset* asset,
                                 larder_handle* out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems& found) {
        return unwrap(store).adopt(scope, view(path), &static_cast<Asset&>(given(asset)), found);
    });
}

larder_status larder_scope_release(larder_store* store, larder_scope scope, larder_handle handle,
                                   larder_problems** problems) {
    return guarded(problems, [&](Problems&) { unwrap(store).release(scope, handle); });
}

larder_status larder_store_scopes(larder_store* store,
                                  void(LARDER_CALL* visit)(void* user, const larder_scope_info* info),
                                  void* user, larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        require(visit != nullptr, "there is no visit function");
        for (const ScopeSummary& scope : unwrap(store).scopes()) {
            const larder_scope_info info{sizeof info,     scope.scope,  scope.parent,
                                         str(scope.name), scope.assets, scope.bytes};
            visit(user, &info);
        }
    });
}

larder_status larder_scope_holdings(larder_store* store, larder_scope scope,
                                    void(LARDER_CALL* visit)(void* user, const larder_holding* holding),
                                    void* user, larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        require(visit != nullptr, "there is no visit function");
        for (const Holding& held : unwrap(store).holdings(scope)) {
            const larder_holding holding{sizeof holding,         held.handle,         str(held.key.kind),
                                         str(held.key.path),     str(held.key.label), held.bytes,
                                         held.load_microseconds, held.direct};
            visit(user, &holding);
        }
    });
}

const void* larder_store_get(const larder_store* store, larder_handle handle, const larder_type* layout) {
    return store != nullptr ? store->store->read(handle, layout) : nullptr;
}

larder_status larder_store_pin(larder_store* store, larder_handle handle, const larder_type* layout,
                               larder_asset** out, larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) -> larder_asset* {
        if (handle.store == 0) { // a zeroed C++ handle has no store to ask
            throw no_handle();
        }
        return unwrap(store).pin(handle, layout).detach();
    });
}

larder_handle larder_store_follow(larder_store* store, larder_handle owner, const larder_ref* reference) {
    larder_handle handle{};
    guarded(&handle, nullptr, [&](Problems&) { return unwrap(store).follow(owner, given(reference)); });
    return handle;
}

larder_status larder_batch_create(larder_store* store, larder_scope scope, int32_t priority, larder_batch** out,
                                  larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        return new larder_batch{given(store).store, unwrap(store).create_batch(scope, priority)};
    });
}

larder_status larder_batch_add(larder_batch* batch, const larder_request* request, larder_problems** problems) {
    return guarded(problems,
                   [&](Problems&) { given(batch).store->add(batch->batch, adopt_options(&given(request))); });
}

larder_status larder_batch_add_folder(larder_batch* batch, const larder_request* request, larder_bool recursive,
                                      larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        given(batch).store->add_folder(batch->batch, adopt_options(&given(request)), recursive != 0);
    });
}

larder_status larder_batch_progress(const larder_batch* batch, larder_progress* out) {
    return guarded(nullptr, [&](Problems&) {
        const Batch& self = *given(batch).batch;
        batch->store->inspect([&] { deliver({0, self.items.size(), self.ended, self.failed}, out); });
    });
}

larder_status larder_batch_wait(larder_batch* batch, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) {
        given(batch).store->wait(*batch->batch);
        batch->store->inspect([&] {
            for (const Batch::Item& item : batch->batch->items) {
                append(found, item.explained());
            }
        });
    });
}

void larder_batch_cancel(larder_batch* batch) {
    guarded(nullptr, [&](Problems&) { given(batch).store->cancel(batch->batch); });
}

larder_status larder_batch_result(const larder_batch* batch, uint64_t index, larder_str* path,
                                  larder_handle* out, larder_problems** problems) {
    larder_status outcome = LARDER_OK;
    const larder_status status = guarded(out, problems, [&](Problems& found) {
        larder_handle handle{};
        given(batch).store->inspect([&] {
            require(index < batch->batch->items.size(), "the batch has no such item");
            const Batch::Item& item = batch->batch->items[static_cast<std::size_t>(index)];
            if (path != nullptr) {
                *path = str(item.path);
            }
            found = item.explained();
            outcome = item.status;
            handle = item.handle;
        });
        return handle;
    });
    return outcome != LARDER_OK ? outcome : status;
}

void larder_batch_free(larder_batch* batch) {
    delete batch;
}

larder_status larder_store_update(larder_store* store, const larder_update_options* options, larder_bool* busy,
                                  larder_problems** problems) {
    return guarded(problems, [&](Problems&) {
        const larder_update_options asked = adopt_options(options);
        const std::uint64_t budget =
            asked.budget_microseconds != 0 ? asked.budget_microseconds : default_budget_microseconds;
        std::vector<StoreEvent> events;
        const bool under_way =
            unwrap(store).update(std::chrono::microseconds(std::min<std::uint64_t>(budget, INT64_MAX)), events);
        if (busy != nullptr) {
            *busy = under_way ? 1 : 0;
        }
        for (StoreEvent& event : events) {
            announce(unwrap(store), std::move(event), asked);
        }
    });
}
