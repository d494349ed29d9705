#include "store/store.hpp"

#include "decode/each.hpp"

#include <fmt/core.h>

namespace larder::host {

void Store::await(const std::shared_ptr<Batch>& batch, SlotIndex index) {
    const std::size_t item = batch->items.size() - 1;
    batch->items[item].slot = index;
    if (slots_[index].asset) {
        end_item(batch, item, LARDER_OK, {});
    } else {
        slots_[index].load()->waiters.push_back({batch, {}, item});
    }
}

void Store::add_item(const std::shared_ptr<Batch>& batch, const larder_request& request) {
    const KeyView typed = typed_key(request);
    open_batches_.insert(batch);
    batch->items.push_back({std::string(typed.path), request.layout});
    Problems problems;
    SlotIndex index = no_slot;
    const larder_status status = attempt_part(problems, typed.path, [&] {
        scopes_.insist_on(batch->scope);
        index = acquire(key_for(typed), batch->priority, next_order_++);
    });
    status == LARDER_OK ? await(batch, index)
                        : end_item(batch, batch->items.size() - 1, status, std::move(problems));
}

void Store::end_item(const std::shared_ptr<Batch>& batch, std::size_t index, larder_status status,
                     Problems problems) {
    Batch::Item& item = batch->items[index];
    if (item.status != LARDER_PENDING) {
        return;
    }
    item.problems = std::move(problems);
    item.status = status != LARDER_OK ? status : attempt(item.problems, item.path, [&] {
        hold(scopes_[batch->scope], slots_.checked(slots_.handle(item.slot), item.layout));
        item.handle = slots_.handle(item.slot);
    });
    for (Problem& problem : item.problems) {
        problem.file = problem.file.empty() ? item.path : problem.file;
    }
    if (item.slot != no_slot) {
        let_go_of(item.slot);
    }
    ++batch->ended;
    batch->failed += item.status != LARDER_OK ? 1 : 0;
    if (batch->over()) {
        open_batches_.erase(batch);
    }
}

void Store::end_pending(const std::shared_ptr<Batch>& batch, larder_status status, const Problem& why) {
    for (std::size_t i = 0; i < batch->items.size() && !batch->over(); ++i) {
        end_item(batch, i, status, {why});
    }
}

larder_handle Store::only_result(Turn& turn, Batch& batch, Problems& warnings) {
    work_until_over(turn, batch);
    Batch::Item& item = batch.items.front();
    if (item.status != LARDER_OK) {
        throw Failure(item.explained(), item.status);
    }
    append(warnings, std::move(item.problems));
    return item.handle;
}

larder_handle Store::load(larder_scope scope, const larder_request& request, Problems& warnings) {
    refuse_to_wait_in_a_plugin();
    const auto batch = std::make_shared<Batch>(Batch{scope, urgent});
    return in_turn([&](Turn& turn) {
        add_item(batch, request);
        return only_result(turn, *batch, warnings);
    });
}

larder_handle Store::adopt(larder_scope scope, std::string_view path, AssetPtr asset, Problems& warnings) {
    refuse_to_wait_in_a_plugin();
    const auto batch = std::make_shared<Batch>(Batch{scope, urgent, {{std::string(path), nullptr}}});
    return in_turn([&](Turn& turn) {
        scopes_.insist_on(scope);
        const Key key = key_for({asset->layout().name(), path});
        if (slots_.find(key.view()) != no_slot) {
            throw Failure("duplicate", std::string(path),
                          fmt::format("the store already has a {} of this name", key.kind));
        }
        open_batches_.insert(batch);
        const SlotIndex index = acquire(key, urgent, next_order_++);
        slots_[index].adopted = true;
        await(batch, index);
        receive(LoadPtr(slots_[index].extras->load), {.asset = std::move(asset)});
        advance();
        return only_result(turn, *batch, warnings);
    });
}

std::shared_ptr<Batch> Store::create_batch(larder_scope scope, std::int64_t priority) {
    const std::scoped_lock lock(mutex_);
    scopes_.insist_on(scope);
    return std::make_shared<Batch>(Batch{scope, priority});
}

void Store::add(const std::shared_ptr<Batch>& batch, const larder_request& request) {
    in_turn([&](Turn&) { add_item(batch, request); });
}

void Store::add_folder(const std::shared_ptr<Batch>& batch, larder_request request, bool recursive) {
    const Request bound(*host_, content_->snapshot(), request);
    const std::vector<const File*> files = files_of_kind(bound, recursive);
    in_turn([&](Turn&) {
        for (const File* file : files) {
            request.path = str(file->path);
            add_item(batch, request);
        }
    });
}

void Store::wait(const Batch& batch) {
    in_turn([&](Turn& turn) {
        if (!batch.over()) {
            refuse_to_wait_in_a_plugin();
            work_until_over(turn, batch);
        }
    });
}

void Store::cancel(const std::shared_ptr<Batch>& batch) {
    in_turn([&](Turn&) { end_pending(batch, LARDER_CANCELLED, {"cancelled", {}, "cancelled"}); });
}

} // namespace larder::host
