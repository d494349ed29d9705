// The functions that stand in the registry for an isolated plugin's own. Each gives one order to a worker.
#pragma once

#include "isolate/pool.hpp"
#include "registry/plugin.hpp"

namespace larder::host::isolate {

/// The `self` of each of them.
struct RemoteOffer {
    Pool* pool;
    std::uint64_t number;
    const Layout* layout;
};

namespace remote {

/// It has no reporter, so it throws a Failure to its caller, which is always the library.
larder_bool LARDER_CALL sniff(void* self, larder_bytes prefix);

larder_status LARDER_CALL validate(void* self, larder_validate_cx* cx, const void* value);
larder_status LARDER_CALL finish(void* self, void* asset, larder_reporter* reporter);
larder_status LARDER_CALL encode(void* self, larder_encode_cx* cx, const void* asset);
larder_status LARDER_CALL check(void* self, larder_decode_cx* cx);
larder_status LARDER_CALL cross_check(void* self, larder_decode_cx* cx, const void* asset);
larder_status LARDER_CALL decode(void* self, larder_decode_cx* cx, void* asset);
larder_status decode_with(Errands errands, void* self, larder_decode_cx* cx, void* asset);
larder_status LARDER_CALL load(void* self, larder_decode_cx* cx, void* asset);
larder_status LARDER_CALL adjust(void* self, larder_decode_cx* cx, void* asset);

} // namespace remote
} // namespace larder::host::isolate
