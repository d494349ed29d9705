#include "content/file_pool.hpp"

namespace larder::host {

class FilePool::Member final : public Stream {
public:
    Member(std::shared_ptr<FilePool> pool, std::shared_ptr<OsFile> file, std::string os_path)
        : pool_(std::move(pool)), os_path_(std::move(os_path)), stamp_(file->stamp()), file_(file) {
        pool_->keep(std::move(file));
    }
    ~Member() override { pool_->drop(file_.lock()); }

    std::uint64_t size() const override { return stamp_.size; }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override { opened()->read(offset, out); }
    void read_unverified(std::uint64_t offset, std::span<std::uint8_t> out) override {
        opened()->read_unverified(offset, out);
    }

private:
    std::shared_ptr<OsFile> opened() {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<OsFile> file = file_.lock();
        if (!file) {
            file = std::make_shared<OsFile>(os_path_);
            if (file->stamp() != stamp_) {
                fail_as_changed();
            }
            pool_->keep(file);
            file_ = file;
        }
        return file;
    }

    std::shared_ptr<FilePool> pool_;
    std::string os_path_;
    Stamp stamp_;
    std::mutex mutex_;
    std::weak_ptr<OsFile> file_;
};

std::unique_ptr<Stream> FilePool::share(std::shared_ptr<OsFile> file, std::string os_path) {
    return std::make_unique<Member>(shared_from_this(), std::move(file), std::move(os_path));
}

void FilePool::keep(std::shared_ptr<OsFile> file) {
    constexpr std::size_t most_open = 64;
    const std::scoped_lock lock(mutex_);
    open_.push_back(std::move(file));
    if (open_.size() > most_open) {
        open_.pop_front();
    }
}

void FilePool::drop(const std::shared_ptr<OsFile>& file) {
    const std::scoped_lock lock(mutex_);
    std::erase(open_, file);
}

} // namespace larder::host
