#pragma once

#include "isolate/worker/session.hpp"

#include <larder/plugin.h>

#include <deque>
#include <variant>

namespace larder::host::isolate::worker {

struct Offer {
    std::variant<larder_kind, larder_format, larder_section, larder_cross_check> abi;
    const Layout* layout;
};

/// Keeps what a plugin offers, and describes it to the host, which accepts or refuses it.
class Registrar : public larder_registrar {
public:
    explicit Registrar(Session& session);
    Registrar(const Registrar&) = delete;
    Registrar& operator=(const Registrar&) = delete;

    const std::deque<Offer>& offers() const { return offers_; }

private:
    struct PluginHost : larder_plugin_host {
        Session* session;
    };

    template <class Abi, class... Outputs>
    static larder_status LARDER_CALL take(larder_registrar* registrar, larder_verb verb, const Abi* theirs,
                                          Outputs... outputs);

    template <class Abi>
    Message keep(Say say, larder_verb verb, const Abi& abi, const larder_type* type, unsigned callbacks);
    larder_status ask(const Message& question);

    larder_status add(larder_verb verb, const larder_kind& kind);
    larder_status add(larder_verb verb, const larder_format& format, larder_strs* removed);
    larder_status add(larder_verb verb, const larder_section& section);
    larder_status add(larder_verb verb, const larder_cross_check& check);
    larder_status add(larder_verb verb, const larder_archive_type& type);
    larder_status add(larder_verb verb, const larder_service& service);

    Session& session_;
    PluginHost host_;
    Relay relay_;
    std::deque<Layout> layouts_; ///< not the session's: what is registered need not outlast the call
    std::deque<Offer> offers_;
    std::deque<std::pair<Received, std::vector<larder_str>>> removed_;
};

} // namespace larder::host::isolate::worker
