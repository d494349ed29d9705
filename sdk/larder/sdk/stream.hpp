#pragma once

#include <larder/sdk/problems.hpp>
#include <larder/stream.h>

#include <algorithm>
#include <utility>

namespace larder::sdk {

/// An open file, closed when this is destroyed. An opaque asset may keep one.
class Stream {
public:
    explicit Stream(const larder_stream& stream) : stream_(stream) {}
    Stream(Stream&& other) noexcept : stream_(std::exchange(other.stream_, {})) {}
    Stream& operator=(Stream&& other) noexcept {
        std::swap(stream_, other.stream_);
        return *this;
    }
    ~Stream() {
        if (stream_.close != nullptr) {
            stream_.close(stream_.self);
        }
    }

    std::uint64_t size() const { return stream_.size; }

    /// Fills as much of `out` as the file has from `offset` on, and returns that part.
    Bytes read(std::uint64_t offset, std::span<std::uint8_t> out, const Reporter& reporter) {
        const auto count =
            static_cast<std::size_t>(std::min<std::uint64_t>(out.size(), size() - std::min(offset, size())));
        if (count > 0) {
            stop_unless_ok(stream_.read(stream_.self, offset, out.data(), count, reporter.reporter()));
        }
        return out.first(count);
    }

private:
    larder_stream stream_;
};

} // namespace larder::sdk
