#include "isolate/proxy.hpp"

#include "isolate/offers.hpp"

namespace larder::host::isolate {
namespace {

class Proxy {
public:
    Proxy(Launch launch, Terms terms, const std::string& os_path, std::optional<Descriptor> trusted)
        : pool_(std::move(launch), std::move(terms), os_path), trusted_(std::move(trusted)) {}

    larder_plugin abi() {
        larder_plugin plugin = pool_.descriptor();
        plugin.user = this;
        plugin.start = [](larder_registrar* registrar, void** state) {
            return static_cast<Proxy*>(*state)->start(*registrar);
        };
        plugin.shutdown = [](void* state) { static_cast<Proxy*>(state)->shut_down(); };
        return plugin;
    }

private:
    larder_status start(larder_registrar& registrar) {
        larder_status status = trusted_ ? start_without_formats(registrar) : larder_status{LARDER_OK};
        if (status != LARDER_OK) {
            return status;
        }
        Problems problems;
        const larder_status own = attempt(problems, {}, [&] {
            pool_.start(registrar.host, [&](Link& worker) {
                StartCall call(worker, pool_, registrar, offers_, trusted_.has_value());
                status = call.run(Message(Order::start));
                return std::move(call.script);
            });
        });
        forward(problems, registrar.reporter);
        return own != LARDER_OK ? own : status;
    }

    larder_status start_without_formats(larder_registrar& registrar) {
        const auto pass_over = [](larder_registrar*, larder_verb, const larder_format*,
                                  larder_strs* removed) -> larder_status {
            if (removed != nullptr) {
                *removed = {};
            }
            return LARDER_OK;
        };
        const auto add_format = std::exchange(registrar.add_format, pass_over);
        const larder_status status = trusted_->abi.start(&registrar, &(trusted_state_ = trusted_->abi.user));
        registrar.add_format = add_format;
        return status;
    }

    void shut_down() {
        pool_.shut_down();
        if (trusted_ && trusted_->abi.shutdown != nullptr) {
            trusted_->abi.shutdown(trusted_state_);
        }
    }

    Pool pool_;
    std::deque<RemoteOffer> offers_;
    std::optional<Descriptor> trusted_;
    void* trusted_state_ = nullptr;
};

} // namespace

Descriptor proxy_for(Launch launch, Terms terms, const std::string& os_path,
                     std::optional<Descriptor> trusted) {
    const Isolation isolation = trusted ? Isolation::formats : Isolation::whole;
    const auto proxy =
        std::make_shared<Proxy>(std::move(launch), std::move(terms), os_path, std::move(trusted));
    const larder_plugin abi = proxy->abi();
    Descriptor descriptor(&abi, os_path);
    descriptor.isolation = isolation;
    descriptor.decode_with = remote::decode_with;
    descriptor.owner = proxy;
    return descriptor;
}

} // namespace larder::host::isolate
