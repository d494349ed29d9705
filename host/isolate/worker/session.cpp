#include "isolate/worker/session.hpp"

#include "isolate/layouts.hpp"
#include "registry/plugin.hpp"

namespace larder::host::isolate::worker {

void exit_out_of_memory() {
    std::_Exit(out_of_memory_exit);
}

larder_status sendable(larder_status status) {
    if (status == LARDER_OUT_OF_MEMORY) {
        exit_out_of_memory();
    }
    return status < Errands::declined ? status : larder_status{LARDER_FAILED};
}

KnownLayout::KnownLayout(const larder_type* type) : layout(type), description(describe(layout)) {}

const KnownLayout& Session::know(const larder_type* type) {
    return layouts_.try_emplace(type, type).first->second;
}

void Session::tell(const Message& message) {
    const std::scoped_lock lock(turn_);
    message.send(link_);
}

void Relay::pass_on(larder_reporter* reporter, const larder_problem* problem) {
    auto& self = *static_cast<Relay*>(reporter);
    self.guard([&] {
        const Problem copy = Problem::from(problem);
        self.failed |= copy.severity == LARDER_SEVERITY_ERROR;
        self.session_.tell(Message(Say::report, copy));
        return LARDER_OK;
    });
}

} // namespace larder::host::isolate::worker
