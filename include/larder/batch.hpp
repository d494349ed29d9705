#pragma once

#include <larder/content.hpp>
#include <larder/handle.hpp>

namespace larder {

struct Progress {
    std::uint64_t total = 0;
    std::uint64_t ended = 0;
    std::uint64_t failed = 0;

    bool done() const { return ended == total; }
    float fraction() const { return done() ? 1.0F : static_cast<float>(ended) / static_cast<float>(total); }
};

/// Loads into a scope in the background. Dropping it does not stop that; `cancel` does.
class Batch {
public:
    Batch(larder_store* store, larder_scope scope, std::int32_t priority) : store_(store) {
        larder_batch* batch = nullptr;
        status_ = larder_batch_create(store, scope, priority, &batch, refusals_.out());
        batch_.reset(batch);
    }

    /// Each starts loading at once. Whatever goes wrong, `wait` tells.
    template <class T = void>
    Batch& add(std::string_view path, const LoadOptions& options = {}) {
        const larder_request request = detail::request<T>(path, options);
        return note(larder_batch_add, &request);
    }

    template <class T = void>
    Batch& add_folder(std::string_view folder, Depth depth = Depth::tree, const LoadOptions& options = {}) {
        const larder_request request = detail::request<T>(folder, options);
        return note(larder_batch_add_folder, &request, depth == Depth::tree);
    }

    Progress progress() const {
        larder_progress raw{sizeof raw};
        larder_batch_progress(batch_.get(), &raw);
        return {raw.total, raw.ended, raw.failed};
    }

    /// Joins in the work until it is done. Fails if anything did, with the problems of all.
    Result<> wait() const {
        Problems problems = refusals_;
        const larder_status status = batch_ ? larder_batch_wait(batch_.get(), problems.out()) : status_;
        return {status_ != LARDER_OK ? status_ : status, std::move(problems)};
    }

    void cancel() const { larder_batch_cancel(batch_.get()); }

    /// Of an item, counted in the order added. Its status is LARDER_PENDING until it has ended.
    template <class T = void>
    Result<Handle<T>> result(std::uint64_t index) const {
        return detail::make_handle<T>(store_, larder_batch_result, batch_.get(), index, nullptr);
    }

    std::string_view path(std::uint64_t index) const {
        larder_str asked{};
        larder_handle ignored{};
        larder_batch_result(batch_.get(), index, &asked, &ignored, nullptr);
        return view(asked);
    }

private:
    Batch& note(auto function, auto... arguments) {
        const larder_status status = batch_ ? function(batch_.get(), arguments..., refusals_.out()) : status_;
        status_ = status_ != LARDER_OK ? status_ : status;
        return *this;
    }

    larder_store* store_;
    detail::Owned<larder_batch, larder_batch_free> batch_;
    larder_status status_ = LARDER_OK;
    Problems refusals_;
};

} // namespace larder
