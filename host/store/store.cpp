#include "store/store.hpp"

namespace larder::host {
namespace {

// Long enough to spread the cost of a job over many small files, short enough to share an engine's threads.
constexpr std::chrono::milliseconds job_length(4);

std::atomic<std::uint64_t> last_store_id = 0;
thread_local int plugins_on_this_stack = 0;

} // namespace

Store::Store(std::shared_ptr<Host> host, std::shared_ptr<Content> content, const larder_store_options& options)
    : host_(std::move(host)),
      content_(std::move(content)),
      id_(++last_store_id),
      slots_(id_),
      scopes_(id_),
      content_version_(content_->version()),
      host_version_(host_->version()),
      epoch_(std::make_shared<Epoch>(Epoch{{content_->index(), host_->registry()}})),
      workers_(options) {}

void Store::close() {
    {
        const Turn turn(*this);
        closed_ = true;
        dispose_tree(scopes_.root());
    }
    if (!Turn::wind_up_later(*this)) {
        wind_up();
    }
}

void Store::wind_up() {
    {
        Turn turn(*this);
        while (outside_ > 0) {
            turn.sleep();
        }
    }
    workers_.stop();
    // Nothing is left that could add to these. The assets go in the order released.
    for (std::deque<AssetPtr>* opaque : {&graveyard_, &pinned_}) {
        while (!opaque->empty()) {
            opaque->pop_front();
        }
    }
}

thread_local Store::Turn* Store::Turn::innermost_ = nullptr;

Store::Turn::Turn(Store& store) : store_(store), lock_(store.mutex_), outer_(std::exchange(innermost_, this)) {}

Store::Turn::~Turn() {
    while (!store_.trash_.empty() || !store_.litter_.empty()) {
        outside([] {}); // so that the store counts as busy until they are gone
    }
    let_go();
    innermost_ = outer_;
    if (to_wind_up_) {
        to_wind_up_->wind_up();
    }
}

bool Store::Turn::wind_up_later(Store& store) {
    Turn* outermost = nullptr;
    for (Turn* turn = innermost_; turn != nullptr; turn = turn->outer_) {
        outermost = &turn->store_ == &store ? turn : outermost;
    }
    if (outermost != nullptr) {
        outermost->to_wind_up_ = store.shared_from_this();
    }
    return outermost != nullptr;
}

void Store::Turn::let_go() noexcept {
    Store& store = store_;
    const std::size_t waiting = store.closed_ ? 0 : store.to_fetch_.size() + (store.catch_up_wanted_ ? 1 : 0);
    std::size_t new_jobs = std::min(waiting, store.workers_.capacity() - store.jobs_);
    store.jobs_ += new_jobs;
    store.news_ = false;
    if (store.sleepers_ > 0) {
        store.turn_ended_.notify_all();
    }
    lock_.unlock();

    Problems problems;
    attempt(problems, {}, [&] {
        for (; new_jobs > 0; --new_jobs) {
            store.workers_.submit([shared = store.shared_from_this()] { shared->run_job(); });
        }
    });
    if (new_jobs > 0) { // the next turn tries again, and whoever waits does the work meanwhile
        const std::scoped_lock lock(store.mutex_);
        store.jobs_ -= new_jobs;
    }
}

void Store::Turn::outside(const std::function<void()>& work) {
    std::vector<AssetPtr> trash = std::exchange(store_.trash_, {});
    auto litter = std::exchange(store_.litter_, {});
    ++store_.outside_;
    let_go();
    trash.clear();
    litter.clear();
    ++plugins_on_this_stack;
    work();
    --plugins_on_this_stack;
    lock_.lock();
    --store_.outside_;
}

void Store::Turn::sleep() {
    if (std::exchange(store_.news_, false)) {
        store_.turn_ended_.notify_all();
    }
    ++store_.sleepers_;
    store_.turn_ended_.wait(lock_);
    --store_.sleepers_;
}

void Store::refuse_to_wait_in_a_plugin() {
    if (plugins_on_this_stack > 0) {
        throw Failure("unsupported", {},
                      "a decoder, loader or finish step cannot wait for the store, which may be waiting for "
                      "it; make a reference instead");
    }
}

void Store::run_job() {
    const auto end = std::chrono::steady_clock::now() + job_length;
    Problems problems;
    {
        Turn turn(*this);
        const larder_status status = attempt(problems, {}, [&] {
            while (!closed_ && work(turn, INT64_MIN, false) && std::chrono::steady_clock::now() < end) {
            }
        });
        if (status != LARDER_OK) {
            recover();
        }
        --jobs_;
    }
    for (const Problem& problem : problems) {
        host_->log().write(problem);
    }
}

bool Store::work(Turn& turn, std::int64_t least_priority, bool may_finish) {
    if (const LoadPtr unfinished = may_finish ? to_finish_.pop(least_priority) : nullptr) {
        finish(turn, unfinished);
    } else if (least_priority == INT64_MIN && std::exchange(catch_up_wanted_, false)) {
        turn.outside([&] {
            Problems retried_by_the_next_update;
            attempt(retried_by_the_next_update, {}, [&] { catch_up(); });
        });
    } else if (const LoadPtr queued = to_fetch_.pop(least_priority)) {
        fetch(turn, queued);
    } else {
        return false;
    }
    advance();
    news_ = true;
    return true;
}

void Store::work_until_over(Turn& turn, const Batch& batch) {
    while (!batch.over()) {
        if (!work(turn, batch.priority, std::this_thread::get_id() == update_thread_)) {
            turn.sleep();
        }
    }
}

void Store::discard(AssetPtr asset) {
    if (asset && !asset->layout().opaque()) {
        fits_in_memory([&] { trash_.push_back(std::move(asset)); }); // or else it goes under the lock
    } else if (asset && buried_.insert(asset.get()).second &&
               !fits_in_memory([&] { graveyard_.push_back(asset); })) {
        buried_.erase(asset.get());
        throw std::bad_alloc();
    }
}

void Store::discard_spare(AssetPtr asset) noexcept {
    if (asset && asset->has_one_holder()) {
        fits_in_memory([&] { discard(std::move(asset)); });
    }
}

void Store::drop(std::shared_ptr<const void> litter) noexcept {
    fits_in_memory([&] { litter_.push_back(std::move(litter)); });
}

} // namespace larder::host
