#include "feed.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace {

// How far the decoding runs ahead. It resumes at half of each, so that its threads are seldom woken.
constexpr std::size_t most_files = 256;
constexpr std::uint64_t most_bytes = 32U << 20U;

struct Release {
    void operator()(larder_asset* asset) const { larder_asset_release(asset); }
    void operator()(larder_problems* problems) const { larder_problems_free(problems); }
};

struct Item {
    larder_status status = LARDER_OK;
    std::string path;
    std::uint64_t bytes = 0;
    std::unique_ptr<larder_asset, Release> asset;
    std::unique_ptr<larder_problems, Release> problems;
};

Item keep(const larder_outcome& outcome) {
    Item item{.status = outcome.status, .path = {outcome.path.data, outcome.path.size}};
    if (outcome.asset != nullptr) {
        larder_asset_retain(outcome.asset);
        item.asset.reset(outcome.asset);
        larder_asset_info info{sizeof info};
        larder_asset_describe(outcome.asset, &info);
        item.bytes = info.bytes;
    }
    for (std::uint64_t i = 0; i < larder_problems_count(outcome.problems); ++i) {
        larder_problems* list = item.problems.release();
        const larder_status status = larder_problems_add(&list, larder_problems_at(outcome.problems, i));
        item.problems.reset(list);
        if (status != LARDER_OK) {
            throw std::bad_alloc();
        }
    }
    return item;
}

} // namespace

struct feed {
public:
    feed(larder_content* content, larder_request request, larder_bool recursive, uint32_t threads)
        : thread_([=, this] { run(content, request, recursive, threads); }) {}

    ~feed() {
        const std::scoped_lock lock(mutex_);
        stopped_ = true;
        room_.notify_all();
    }

    Item& next() {
        std::unique_lock lock(mutex_);
        arrival_.wait(lock, [&] { return next_is_ready() || ended_; });
        if (!next_is_ready()) {
            return whole_;
        }
        auto node = ready_.extract(next_++);
        bytes_ -= node.mapped().bytes;
        if (!is_ahead(2)) {
            room_.notify_all();
        }
        lock.unlock();
        return taken_ = std::move(node.mapped());
    }

private:
    bool next_is_ready() const { return ready_.contains(next_); }

    // The file that the caller waits for may be queued behind this visit, so until it comes nothing is too
    // much.
    bool is_ahead(unsigned divisor) const {
        return next_is_ready() && (ready_.size() >= most_files / divisor || bytes_ >= most_bytes / divisor);
    }

    larder_bool visit(const larder_outcome& outcome) try {
        Item item = keep(outcome);
        std::unique_lock lock(mutex_);
        bytes_ += item.bytes;
        ready_.emplace(outcome.index, std::move(item));
        if (outcome.index == next_) {
            arrival_.notify_one();
        }
        room_.wait(lock, [&] { return stopped_ || !is_ahead(1); });
        return 1;
    } catch (const std::bad_alloc&) {
        return 0;
    }

    void run(larder_content* content, larder_request request, larder_bool recursive, uint32_t threads) {
        request.user = this;
        request.cancelled = [](void* self) -> larder_bool { return static_cast<feed*>(self)->stopped_; };
        const larder_visitor visitor{sizeof visitor, threads, this,
                                     [](void* self, const larder_outcome* outcome) {
                                         return static_cast<feed*>(self)->visit(*outcome);
                                     }};
        larder_problems* problems = nullptr;
        const larder_status status = larder_decode_folder(content, &request, recursive, &visitor, &problems);
        const std::scoped_lock lock(mutex_);
        whole_.status = status;
        whole_.problems.reset(problems);
        ended_ = true;
        arrival_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable arrival_;
    std::condition_variable room_;
    std::map<std::uint64_t, Item> ready_;
    std::uint64_t bytes_ = 0;
    std::uint64_t next_ = 0;
    std::atomic<bool> stopped_ = false;
    bool ended_ = false;
    Item taken_;
    Item whole_;
    std::jthread thread_; // last, so that it starts after the rest and is joined before they go
};

feed* feed_start(larder_content* content, const larder_request* request, larder_bool recursive,
                 uint32_t threads) try {
    return new feed(content, *request, recursive, threads);
} catch (const std::exception&) {
    return nullptr;
}

larder_status feed_next(feed* self, larder_str* path, larder_asset** out, larder_problems** problems) {
    Item& item = self->next();
    *path = {item.path.data(), item.path.size()};
    *out = item.asset.release();
    *problems = item.problems.release();
    return item.status;
}

void feed_destroy(feed* self) {
    delete self;
}
