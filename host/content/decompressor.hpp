#pragma once

#include "base/abi.hpp"

#include <memory>

namespace larder::host {

/// Unpacks data a piece at a time.
class Decompressor {
public:
    enum class State : std::uint8_t { going, ended, damaged };

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    /// Moves the starts of both past what it has used. Each holds less than 4 GiB.
    virtual State run(Bytes& in, std::span<std::uint8_t>& out) = 0;
};

std::unique_ptr<Decompressor> deflate_decompressor();
std::unique_ptr<Decompressor> bzip2_decompressor();

/// Several times as fast. False unless `in` gives exactly as much as `out` holds.
bool inflate_at_once(Bytes in, std::span<std::uint8_t> out);

} // namespace larder::host
