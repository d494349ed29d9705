#pragma once

#include "base/buffer.hpp"

#include <larder/stream.h>

#include <memory>

namespace larder::host {

/// One open file, for one thread at a time. It keeps its source alive.
class Stream {
public:
    virtual ~Stream() = default;

    virtual std::uint64_t size() const = 0;
    /// Fills `out`, which lies within the file, or throws a Failure.
    virtual void read(std::uint64_t offset, std::span<std::uint8_t> out) = 0;
    /// The same, quicker, for a caller that checks the bytes itself: they may be a later version's.
    virtual void read_unverified(std::uint64_t offset, std::span<std::uint8_t> out) { read(offset, out); }

    /// Whether reading it in pieces is much slower than in one.
    virtual bool prefers_one_read() const { return false; }

    /// How many archives the file is known to lie within.
    virtual std::uint32_t depth() const { return 0; }
};

std::unique_ptr<Stream> memory_stream(Buffer bytes);

/// A part of a stream, which must lie within it. Many threads may read it at once if they may read `whole`.
std::unique_ptr<Stream> window(std::shared_ptr<Stream> whole, std::uint64_t offset, std::uint64_t size);

/// A stream that many threads may read, by taking turns.
std::unique_ptr<Stream> synchronised(std::unique_ptr<Stream> stream);

/// Reads a part of a stream, which must lie within it.
Buffer read_part(Stream& stream, std::uint64_t offset, std::uint64_t size);

/// Takes over someone else's stream, and closes it also on failure.
std::unique_ptr<Stream> import_stream(const larder_stream* theirs);

/// Hands a stream across the ABI into the caller's struct. Its problems name `file`.
void export_stream(std::unique_ptr<Stream> stream, std::string file, larder_stream* out);

} // namespace larder::host
