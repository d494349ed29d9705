#include "decode/subject.hpp"

#include "base/text.hpp"

#include <larder/plugin.h>

namespace larder::host {

Bytes Subject::prefix(std::uint64_t read_whole_up_to) {
    constexpr std::uint64_t most = LARDER_SNIFF_SIZE;
    const auto start_of = [&](Bytes all) { return all.first(std::min<std::size_t>(all.size(), most)); };
    if (file_ == nullptr) {
        return start_of(memory_);
    }
    if (whole_ && !normalised_) {
        return start_of(whole_->bytes());
    }
    if (size_ <= read_whole_up_to) {
        return start_of(whole(false, read_whole_up_to));
    }
    if (!prefix_) {
        const std::unique_ptr<Stream> stream = open();
        prefix_ = read_part(*stream, 0, std::min(stream->size(), most));
    }
    return prefix_->bytes();
}

Bytes Subject::whole(bool as_text, std::uint64_t cap) {
    if (!whole_ || (normalised_ && !as_text)) {
        whole_.reset();
        whole_ = file_ != nullptr ? file_->read_all(cap) : Buffer(memory_);
        size_ = whole_->bytes().size();
        normalised_ = false;
    }
    if (as_text && !normalised_) {
        normalise_text(*whole_);
        normalised_ = true;
    }
    return whole_->bytes();
}

std::unique_ptr<Stream> Subject::open() const {
    return file_ != nullptr ? file_->open() : memory_stream(Buffer(memory_));
}

} // namespace larder::host
