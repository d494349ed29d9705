#include "input.hpp"

#include <cstdio>

namespace larder::audio {

sdk::Bytes Input::fetch(std::uint64_t offset, std::span<std::uint8_t> out) {
    const std::scoped_lock lock(file_.turn);
    return file_.stream.read(offset, out, reporter_);
}

std::size_t Input::read_at(std::uint64_t offset, std::span<std::uint8_t> out) {
    std::size_t done = 0;
    while (done < out.size() && offset + done < size()) {
        const std::uint64_t at = origin_ + offset + done;
        if (at < held_from_ || at - held_from_ >= held_.size()) {
            if (out.size() - done >= buffer_.size()) {
                return done + fetch(at, out.subspan(done)).size();
            }
            held_ = {}; // in case this fails
            held_from_ = buffer_.size() >= file_.stream.size() ? 0 : at;
            held_ = fetch(held_from_, buffer_);
        }
        const sdk::Bytes ready = held_.subspan(static_cast<std::size_t>(at - held_from_));
        const std::size_t count = std::min(ready.size(), out.size() - done);
        std::copy_n(ready.begin(), count, &out[done]);
        done += count;
    }
    return done;
}

std::string Input::peek(std::uint64_t offset, std::uint64_t count) {
    std::string bytes(static_cast<std::size_t>(std::min(count, size() - std::min(offset, size()))), '\0');
    read_at(offset, {reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()});
    return bytes;
}

std::int64_t Input::read(void* out, std::int64_t count) noexcept {
    if (failure_ || count <= 0) {
        return 0;
    }
    try {
        const auto done = static_cast<std::int64_t>(
            read_at(static_cast<std::uint64_t>(position_),
                    {static_cast<std::uint8_t*>(out), static_cast<std::size_t>(count)}));
        position_ += done;
        return done;
    } catch (...) {
        failure_ = std::current_exception();
        return 0;
    }
}

std::int64_t Input::seek(std::int64_t offset, int whence) noexcept {
    const std::int64_t origin = whence == SEEK_SET   ? 0
                                : whence == SEEK_CUR ? position_
                                                     : static_cast<std::int64_t>(size());
    return offset < -origin || offset > INT64_MAX - origin ? -1 : position_ = origin + offset;
}

void Input::rethrow() {
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

} // namespace larder::audio
