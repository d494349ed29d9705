#pragma once

#include "isolate/callbacks.hpp"

#include <deque>

namespace larder::host::isolate {

/// The start of a plugin in its first worker. What it offers there is offered to the host's registrar, with
/// remote functions in place of its own.
class StartCall final : public Call {
public:
    /// `offers` must last as long as the plugin. With `only_formats`, all else is registered in this process.
    StartCall(Link& link, Pool& pool, larder_registrar& registrar, std::deque<RemoteOffer>& offers,
              bool only_formats);

    std::vector<Exchange> script;

private:
    struct Offered;

    void answer(Say say, Received& in) override;
    Message add(Say say, Received& in);
    larder_status add_kind(const Offered& offered, Received& in);
    Message add_format(const Offered& offered, Received& in);
    larder_status add_section(const Offered& offered, Received& in);
    void warn_of_table(Say say, Received& in);
    void warn_if_opaque(const Layout& layout);

    Pool& pool_;
    larder_registrar& registrar_;
    std::deque<RemoteOffer>& offers_;
    bool only_formats_;
    std::vector<const Layout*> opaque_kinds_;
};

} // namespace larder::host::isolate
