#include "base/text.hpp"
#include "content/archive.hpp"
#include "content/os_file.hpp"
#include "content/path.hpp"
#include "content/snapshot.hpp"
#include "content/source.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

// A source's stream, made fit to outlive the snapshot.
class FileStream final : public Stream {
public:
    explicit FileStream(const File& file)
        : source_(file.source->shared_from_this()), shown_(file.shown()), stream_(source_->open(*file.entry)) {}

    std::uint64_t size() const override { return stream_->size(); }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        naming(shown_, [&] { stream_->read(offset, out); });
    }

    bool prefers_one_read() const override { return stream_->prefers_one_read(); }

    std::uint32_t depth() const override {
        return dynamic_cast<const Archive*>(source_.get()) != nullptr ? source_->origin()->depth + 1 : 0;
    }

private:
    std::shared_ptr<const Source> source_;
    std::string shown_;
    std::unique_ptr<Stream> stream_;
};

template <class Work>
decltype(auto) working_on(const File& file, const Work& work) {
    return naming([&] { return file.shown(); }, work);
}

} // namespace

std::string File::shown() const {
    return join_path(source->name(), path);
}

bool File::is_fixed() const {
    const auto* archive = dynamic_cast<const Archive*>(source);
    return archive != nullptr && archive->is_on_disk();
}

std::unique_ptr<Stream> File::open() const {
    return working_on(*this, [&] { return std::make_unique<FileStream>(*this); });
}

Buffer File::read_all(std::uint64_t max_file_size) const {
    return working_on(*this, [&] {
        const std::unique_ptr<Stream> stream = source->open(*entry);
        if (stream->size() > max_file_size) {
            throw Failure("too-big", {},
                          fmt::format("the file has {}, and the limit (max_file_size) is {}",
                                      size_text(stream->size()), size_text(max_file_size)));
        }
        return read_part(*stream, 0, stream->size());
    });
}

} // namespace larder::host
