// What a worker that had been taken over might send.
#pragma once

#include "isolate/protocol.hpp"
#include "shared/wire.hpp"

#include <larder/base.h>

namespace larder::test {

using host::isolate::Say;

inline wire::Writer saying(Say say) {
    return wire::Writer().number(static_cast<std::uint64_t>(say));
}

inline std::string framed(const wire::Writer& fields) {
    return wire::Writer().fixed(std::uint64_t{fields.written.size()}).written + fields.written;
}

/// A memo whose text claims `text_size` bytes of a heap that claims `heap_size`.
inline std::string forged_memo(std::uint64_t text_size, std::uint64_t heap_size, const std::string& heap) {
    const std::string root = wire::Writer().fixed(std::uint64_t{0xBAD}).fixed(text_size).written;
    return framed(saying(Say::done).number(LARDER_OK).string(root).number(heap_size).number(1)) + heap;
}

} // namespace larder::test
