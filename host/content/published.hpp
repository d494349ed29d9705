#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>

namespace larder::host {

/// A shared pointer that is read far more often than it is set. Each reading thread locks a mutex on a cache
/// line of its own, so readers never slow each other; setting it visits them all.
template <class T>
class Published {
public:
    /// Calls `use` with the pointer, which may be null. It should be brief, and must not come back here.
    template <class Use>
    auto read(const Use& use) const {
        static std::atomic<unsigned> threads = 0;
        thread_local unsigned number = 0;
        if (number == 0) {
            number = ++threads;
        }
        Slot& slot = slots_[number % slots_.size()];
        const std::scoped_lock lock(slot.mutex);
        return use(slot.value);
    }

    /// For one thread at a time.
    void set(const std::shared_ptr<const T>& value) {
        // Emptying all first means that no thread gets the old value after another has got the new.
        for (const auto& step : {std::shared_ptr<const T>(), value}) {
            for (Slot& slot : slots_) {
                const std::scoped_lock lock(slot.mutex);
                slot.value = step;
            }
        }
    }

private:
    struct alignas(64) Slot {
        std::mutex mutex;
        std::shared_ptr<const T> value;
    };

    mutable std::array<Slot, 64> slots_;
};

} // namespace larder::host
