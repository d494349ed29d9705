#pragma once

#include "base/abi.hpp"
#include "base/pages.hpp"

#include <memory>
#include <utility>

namespace larder::host {

/// Bytes that are not zeroed before they are filled in, followed by a zero byte for C's parsers.
class Buffer {
public:
    explicit Buffer(std::size_t size) : data_(std::make_unique_for_overwrite<std::uint8_t[]>(size + 1)) {
        prefer_huge_pages(data_.get(), size);
        shrink(size);
    }
    explicit Buffer(Bytes bytes) : Buffer(bytes.size()) {
        std::copy_n(bytes.data(), bytes.size(), data_.get());
    }
    explicit Buffer(std::string_view text)
        : Buffer(Bytes(reinterpret_cast<const std::uint8_t*>(text.data()), text.size())) {}

    std::span<std::uint8_t> bytes() { return {data_.get(), size_}; }
    Bytes bytes() const { return {data_.get(), size_}; }
    std::string_view text() const { return {reinterpret_cast<const char*>(data_.get()), size_}; }

    void shrink(std::size_t size) {
        size_ = size;
        data_[size] = 0;
    }

private:
    std::unique_ptr<std::uint8_t[]> data_;
    std::size_t size_ = 0;
};

} // namespace larder::host
