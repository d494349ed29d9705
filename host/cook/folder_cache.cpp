#include "cook/cache.hpp"
#include "cook/disk.hpp"
#include "cook/fault.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace larder::cook {
namespace {

constexpr std::string_view entry_suffix = ".cooked";
constexpr std::size_t entry_name_size = 32 + entry_suffix.size();

bool is_entry(std::string_view name) {
    return name.size() == entry_name_size && name.ends_with(entry_suffix) &&
           name.find_first_not_of("0123456789abcdef") == entry_name_size - entry_suffix.size();
}

// As much as a file takes of a disk.
std::uint64_t in_blocks(std::uint64_t size) {
    constexpr std::uint64_t block = 4096;
    return (size + block - 1) / block * block;
}

class FolderCache final : public Cache {
public:
    FolderCache(std::string folder, std::uint64_t max_size) : folder_(std::move(folder)), max_size_(max_size) {}

    std::optional<std::string> get(std::string_view key) override {
        std::optional<std::string> bytes;
        Problems only_a_miss;
        attempt(only_a_miss, {}, [&] {
            const auto file = disk::File::find(path_of(key));
            if (const std::uint64_t size = file ? file->stamp().size : 0; file && size <= max_size_) {
                bytes = file->read_all(size);
                file->touch();
            }
        });
        return bytes;
    }

    // Written in place: to a reader, half an entry is a damaged one, and a killed cook leaves no litter.
    void put(std::string_view key, std::string_view entry) override {
        if (in_blocks(entry.size()) > max_size_) {
            return;
        }
        const std::string path = path_of(key);
        tolerantly([&] {
            if (!made_) {
                disk::make_folders(folder_);
                made_ = true;
            }
            disk::remove_file(path);
            const auto file = disk::File::create_if_absent(path);
            if (!file) { // another cook is writing it
                return;
            }
            try {
                file->write(0, entry);
            } catch (const Fault&) {
                disk::remove_file(path);
                throw;
            }
            added_ += in_blocks(entry.size());
            if (added_ > max_size_ / 4) {
                trim();
            }
        });
    }

    std::string close() override {
        if (added_ > 0) {
            tolerantly([&] { trim(); });
        }
        return trouble_;
    }

private:
    std::string path_of(std::string_view key) const {
        return os::join_path(folder_, in_hex(key).append(entry_suffix));
    }

    void tolerantly(const auto& work) {
        Problems problems;
        attempt(problems, {}, work);
        if (!problems.empty()) {
            const std::scoped_lock lock(mutex_);
            trouble_ = trouble_.empty() ? std::string(view(problems[0].message)) : trouble_;
        }
    }

    void trim() {
        added_ = 0;
        std::vector<std::pair<Stamp, std::string>> entries;
        std::uint64_t total = 0;
        for (const disk::Entry& entry : disk::list(folder_)) {
            if (entry.type == disk::Type::file && is_entry(entry.name)) {
                const std::string path = os::join_path(folder_, entry.name);
                total += in_blocks(
                    entries.emplace_back(disk::status(path, disk::Links::keep).stamp, path).first.size);
            }
        }
        std::ranges::sort(entries, {}, [](const auto& entry) { return entry.first.modified; });
        for (auto oldest = entries.begin(); total > max_size_; ++oldest) {
            disk::remove_file(oldest->second);
            total -= in_blocks(oldest->first.size);
        }
    }

    std::string folder_;
    std::uint64_t max_size_;
    std::atomic<bool> made_ = false;
    std::atomic<std::uint64_t> added_ = 0; // since it was last trimmed
    std::mutex mutex_;
    std::string trouble_;
};

} // namespace

std::unique_ptr<Cache> folder_cache(std::string folder, std::uint64_t max_size) {
    return std::make_unique<FolderCache>(std::move(folder), max_size);
}

} // namespace larder::cook
