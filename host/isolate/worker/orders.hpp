#pragma once

#include "isolate/worker/registrar.hpp"

namespace larder::host::isolate::worker {

/// Carries out an order that calls one of the plugin's offers, and tells the host that it is done.
void call_offer(Session& session, const std::deque<Offer>& offers, Order order, Received& in);

} // namespace larder::host::isolate::worker
