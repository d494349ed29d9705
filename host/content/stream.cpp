#include "content/stream.hpp"

#include "base/problem.hpp"

#include <mutex>

namespace larder::host {
namespace {

class MemoryStream final : public Stream {
public:
    explicit MemoryStream(Buffer bytes) : bytes_(std::move(bytes)) {}

    std::uint64_t size() const override { return bytes_.bytes().size(); }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        std::copy_n(bytes_.bytes().data() + offset, out.size(), out.data());
    }

private:
    Buffer bytes_;
};

class Window final : public Stream {
public:
    Window(std::shared_ptr<Stream> whole, std::uint64_t offset, std::uint64_t size)
        : whole_(std::move(whole)), offset_(offset), size_(size) {}

    std::uint64_t size() const override { return size_; }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        whole_->read(offset_ + offset, out);
    }
    void read_unverified(std::uint64_t offset, std::span<std::uint8_t> out) override {
        whole_->read_unverified(offset_ + offset, out);
    }

private:
    std::shared_ptr<Stream> whole_;
    std::uint64_t offset_;
    std::uint64_t size_;
};

class Synchronised final : public Stream {
public:
    explicit Synchronised(std::unique_ptr<Stream> stream) : stream_(std::move(stream)) {}

    std::uint64_t size() const override { return stream_->size(); }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        const std::scoped_lock lock(mutex_);
        stream_->read(offset, out);
    }

private:
    std::mutex mutex_;
    std::unique_ptr<Stream> stream_;
};

struct Exported {
    std::unique_ptr<Stream> stream;
    std::string file;

    static larder_status LARDER_CALL read(void* self, std::uint64_t offset, void* out, std::uint64_t count,
                                          larder_reporter* reporter) {
        const auto& [stream, file] = *static_cast<Exported*>(self);
        Problems problems;
        const larder_status status = attempt(problems, file, [&, &from = *stream] {
            require(offset <= from.size() && count <= from.size() - offset,
                    "a read reaches past the end of the file");
            require(out != nullptr || count == 0, "a read has a count but nowhere to put the bytes");
            from.read(offset, {static_cast<std::uint8_t*>(out), static_cast<std::size_t>(count)});
        });
        forward(problems, reporter);
        return status;
    }

    static void LARDER_CALL close(void* self) { delete static_cast<Exported*>(self); }
};

class Imported final : public Stream {
public:
    explicit Imported(const larder_stream& theirs) : theirs_(theirs) {}
    Imported(Imported&& other) noexcept : theirs_(std::exchange(other.theirs_, {})) {}
    ~Imported() override {
        if (theirs_.close != nullptr) {
            theirs_.close(theirs_.self);
        }
    }

    std::uint64_t size() const override { return theirs_.size; }
    void read(std::uint64_t offset, std::span<std::uint8_t> out) override {
        require(theirs_.read != nullptr, "a stream has no read function");
        Reporter reporter({});
        reporter.conclude(theirs_.read(theirs_.self, offset, out.data(), out.size(), &reporter),
                          "the stream's read function");
    }

    std::uint32_t depth() const override {
        return theirs_.read == Exported::read ? static_cast<const Exported*>(theirs_.self)->stream->depth() : 0;
    }

private:
    larder_stream theirs_;
};

} // namespace

std::unique_ptr<Stream> memory_stream(Buffer bytes) {
    return std::make_unique<MemoryStream>(std::move(bytes));
}

std::unique_ptr<Stream> window(std::shared_ptr<Stream> whole, std::uint64_t offset, std::uint64_t size) {
    return std::make_unique<Window>(std::move(whole), offset, size);
}

std::unique_ptr<Stream> synchronised(std::unique_ptr<Stream> stream) {
    return std::make_unique<Synchronised>(std::move(stream));
}

Buffer read_part(Stream& stream, std::uint64_t offset, std::uint64_t size) {
    Buffer part(static_cast<std::size_t>(size));
    stream.read(offset, part.bytes());
    return part;
}

std::unique_ptr<Stream> import_stream(const larder_stream* theirs) {
    require(theirs != nullptr, "the stream is NULL");
    return std::make_unique<Imported>(Imported(adopt(theirs)));
}

void export_stream(std::unique_ptr<Stream> stream, std::string file, larder_stream* out) {
    auto exported = std::make_unique<Exported>(Exported{std::move(stream), std::move(file)});
    deliver(larder_stream{0, exported->stream->size(), exported.get(), Exported::read, Exported::close}, out);
    std::ignore = exported.release(); // to the caller's `close`
}

} // namespace larder::host
