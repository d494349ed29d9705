#include "isolate/callbacks.hpp"

#include "isolate/answers.hpp"

namespace larder::host::isolate::remote {
namespace {

// Runs `work(offer, worker)`, which gives the worker's status, and reports whatever goes wrong.
template <class Work>
larder_status reporting(void* self, larder_reporter* reporter, std::string_view doing, const Work& work) {
    const auto& offer = *static_cast<const RemoteOffer*>(self);
    Problems problems;
    larder_status status = LARDER_OK;
    const larder_status own = attempt(problems, {}, [&] {
        if (offer.layout->opaque()) {
            throw Failure({opaque_problem(*offer.layout)});
        }
        status = offer.pool->use(doing, [&](Link& worker) { return work(offer, worker); });
    });
    forward(problems, reporter);
    return own != LARDER_OK ? own : status;
}

// `sent` goes to the worker, and what it gives back goes to `filled`. Either may be NULL.
larder_status with_context(Order order, std::string_view doing, void* self, larder_decode_cx& cx,
                           const void* sent, void* filled, Errands errands = {}) {
    return reporting(self, cx.reporter, doing, [&](const RemoteOffer& offer, Link& worker) {
        Message message(order, offer.number);
        if (order == Order::decode) {
            message.add(errands.sniff, errands.adjust);
        }
        message.add(cx.path, cx.size, Bulk{view(cx.bytes)});
        if (sent != nullptr) {
            message.add(Value::to_send(*offer.layout, sent));
        }
        DecodeCall call(worker, offer.pool->terms(), cx);
        const larder_status status = call.run(message);
        if (status == LARDER_OK && filled != nullptr) {
            call.receive_asset({offer.layout, filled});
        }
        // Only the caller can cancel.
        return status == LARDER_CANCELLED && cx.cancelled(&cx) == 0 ? larder_status{LARDER_FAILED} : status;
    });
}

} // namespace

larder_bool sniff(void* self, larder_bytes prefix) {
    const auto& offer = *static_cast<const RemoteOffer*>(self);
    return offer.pool->use("sniffing", [&](Link& worker) {
        Call call(worker, offer.pool->terms(), nullptr);
        call.run(Message(Order::sniff, offer.number, prefix));
        return call.result().flag();
    });
}

larder_status validate(void* self, larder_validate_cx* cx, const void* value) {
    return reporting(self, cx->reporter, "validating", [&](const RemoteOffer& offer, Link& worker) {
        return Call(worker, offer.pool->terms(), cx->reporter)
            .run(Message(Order::validate, offer.number, Value::to_send(*offer.layout, value)));
    });
}

larder_status finish(void* self, void* /*asset*/, larder_reporter* reporter) {
    Problems problems;
    const larder_status status = attempt(
        problems, {}, [&] { throw Failure({opaque_problem(*static_cast<const RemoteOffer*>(self)->layout)}); });
    forward(problems, reporter);
    return status;
}

larder_status encode(void* self, larder_encode_cx* cx, const void* asset) {
    return reporting(self, cx->reporter, "encoding", [&](const RemoteOffer& offer, Link& worker) {
        return EncodeCall(worker, offer.pool->terms(), *cx)
            .run(Message(Order::encode, offer.number, Value::to_send(*offer.layout, asset)));
    });
}

larder_status check(void* self, larder_decode_cx* cx) {
    return with_context(Order::check, "checking", self, *cx, nullptr, nullptr);
}

larder_status cross_check(void* self, larder_decode_cx* cx, const void* asset) {
    return with_context(Order::cross_check, "checking", self, *cx, asset, nullptr);
}

larder_status decode(void* self, larder_decode_cx* cx, void* asset) {
    return decode_with({}, self, cx, asset);
}

larder_status decode_with(Errands errands, void* self, larder_decode_cx* cx, void* asset) {
    return with_context(Order::decode, "decoding", self, *cx, nullptr, asset, errands);
}

larder_status load(void* self, larder_decode_cx* cx, void* asset) {
    return with_context(Order::load, "decoding", self, *cx, nullptr, asset);
}

larder_status adjust(void* self, larder_decode_cx* cx, void* asset) {
    return with_context(Order::adjust, "adjusting", self, *cx, asset, asset);
}

} // namespace larder::host::isolate::remote
