#pragma once

#include <larder/sdk/stream.hpp>

#include <exception>
#include <mutex>

namespace larder::audio {

/// A file that several inputs read, from any threads.
struct SharedFile {
    sdk::Stream stream;
    std::mutex turn;
};

/// One reader's buffered view of a file. A buffer as large as the file reads it once, whole.
class Input {
public:
    Input(SharedFile& file, std::span<std::uint8_t> buffer, sdk::Reporter reporter)
        : file_(file), buffer_(buffer), reporter_(reporter) {}

    /// Hides the bytes before `origin`, from which offsets and the size then count.
    void start_at(std::uint64_t origin) { origin_ = origin; }

    std::uint64_t size() const { return file_.stream.size() - origin_; }
    const sdk::Reporter& reporter() const { return reporter_; }
    void report_to(sdk::Reporter reporter) { reporter_ = reporter; }

    /// As much of a range as the file has.
    std::string peek(std::uint64_t offset, std::uint64_t count);

    /// The face that C libraries see, which cannot throw: a failure looks like the end, until `rethrow`.
    std::int64_t read(void* out, std::int64_t count) noexcept;
    std::int64_t seek(std::int64_t offset, int whence) noexcept;
    void rethrow();

private:
    std::size_t read_at(std::uint64_t offset, std::span<std::uint8_t> out);
    sdk::Bytes fetch(std::uint64_t offset, std::span<std::uint8_t> out);

    SharedFile& file_;
    std::span<std::uint8_t> buffer_;
    sdk::Reporter reporter_;
    std::uint64_t origin_ = 0;
    sdk::Bytes held_;
    std::uint64_t held_from_ = 0;
    std::int64_t position_ = 0;
    std::exception_ptr failure_;
};

} // namespace larder::audio
