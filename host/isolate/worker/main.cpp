// larder-worker runs one isolated plugin for the library, which starts it. It is of no use by itself.
#include "base/text.hpp"
#include "isolate/worker/orders.hpp"
#include "isolate/worker/system.hpp"
#include "registry/library.hpp"

#include <fmt/core.h>

namespace larder::host::isolate::worker {
namespace {

Descriptor confine_and_load(Session& session, Received& in) {
    if (in.number() != protocol_version) {
        throw Failure("not-isolated", {},
                      "larder-worker is of another release than the library; reinstall both");
    }
    session.limits = wire::Reader{view(in.text())}.fixed<larder_limits>();
    try {
        confine(in.number());
    } catch (const std::system_error& error) {
        throw Failure("not-isolated", {},
                      fmt::format("the plugin cannot be confined on this system: {}", error.what()));
    }
    const std::string path(view(in.text()));
    // Windows finds a DLL beside the plugin only by a path with backslashes.
    return load_library_as(os_path(path).make_preferred(), path);
}

std::optional<Descriptor> open(Session& session) {
    Received order = session.next_order();
    order.number<Order>();
    std::optional<Descriptor> plugin;
    const larder_status status = Relay(session).guard([&] {
        plugin = confine_and_load(session, order);
        return LARDER_OK;
    });
    const larder_plugin abi = plugin ? plugin->abi : larder_plugin{};
    session.tell(Message(Say::done, status, abi.abi_version, abi.id, abi.version, abi.needs));
    return plugin;
}

// The host ends a worker; one that left by itself would be taken for a crash.
[[noreturn]] void serve(Link& link) {
    Session session(link);
    const std::optional<Descriptor> plugin = open(session);
    Registrar registrar(session);
    void* state = plugin ? plugin->abi.user : nullptr;
    for (;;) {
        Received in = session.next_order();
        const auto order = in.number<Order>();
        if (order == Order::start) {
            const larder_status status =
                session.during_call([&] { return plugin->abi.start(&registrar, &state); });
            session.tell(Message(Say::done, sendable(status)));
        } else if (order == Order::shutdown) {
            if (plugin->abi.shutdown != nullptr) {
                session.during_call([&] { plugin->abi.shutdown(state); });
            }
            session.tell(Message(Say::done, LARDER_OK));
        } else {
            call_offer(session, registrar.offers(), order, in);
        }
    }
}

} // namespace
} // namespace larder::host::isolate::worker

int main(int argc, char** argv) {
    using namespace larder::host::isolate::worker;
    std::unique_ptr<larder::host::isolate::Link> link;
    try {
        link = connect_to_host({argv, static_cast<std::size_t>(argc)});
    } catch (const std::exception&) {
        std::fputs("larder-worker runs isolated plugins, and only Larder's library can start it\n", stderr);
        return 2;
    }
    try {
        serve(*link);
    } catch (const std::bad_alloc&) {
        exit_out_of_memory();
    } catch (const larder::host::Failure&) {
        exit_out_of_memory(); // an order's value is over the budget
    } catch (...) {
        std::abort(); // the plugin has let an exception out
    }
}
