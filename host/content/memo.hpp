#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

namespace larder::host {

/// Keeps what was made of the few small files that many decodes read. For any thread.
class Memo {
public:
    /// Gives what `make` does, or did before. `size` is the file's, and one file always gives the same type.
    template <class Make>
    auto of(const void* file, std::uint64_t size, const Make& make) {
        using Made = const decltype(make());
        std::unique_lock lock(mutex_);
        if (const auto known = made_.find(file); known != made_.end()) {
            return std::static_pointer_cast<Made>(known->second);
        }
        lock.unlock();
        auto made = std::make_shared<Made>(make());
        if (size <= most_bytes) {
            lock.lock();
            if (made_.size() == most_files || bytes_ + size > most_bytes) {
                made_.clear();
                bytes_ = 0;
            }
            bytes_ += made_.try_emplace(file, made).second ? size : 0;
        }
        return made;
    }

private:
    static constexpr std::size_t most_files = 1024;
    static constexpr std::uint64_t most_bytes = 256 << 10;

    std::mutex mutex_;
    std::map<const void*, std::shared_ptr<const void>> made_;
    std::uint64_t bytes_ = 0;
};

} // namespace larder::host
