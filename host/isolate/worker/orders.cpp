#include "isolate/worker/orders.hpp"

#include "isolate/worker/context.hpp"
#include "kinds/values.hpp"
#include "registry/plugin.hpp"

namespace larder::host::isolate::worker {
namespace {

class Task {
public:
    Task(Session& session, const std::deque<Offer>& offers, Received& in)
        : in_(in), offers_(offers), offer_(offers.at(in.number<std::size_t>())), workspace_(session) {}

    void carry_out(Order order) {
        switch (order) {
        case Order::sniff: workspace_.session.tell(Message(Say::done, LARDER_OK, sniffs(in_.bytes()))); break;
        case Order::validate: validate(); break;
        case Order::encode: encode(); break;
        case Order::check: check(); break;
        case Order::cross_check: cross_check(); break;
        default: make(order);
        }
    }

private:
    template <class Abi>
    const Abi& offered() const {
        return std::get<Abi>(offer_.abi);
    }

    template <class Function, class... Arguments>
    auto call(Function* function, Arguments... arguments) {
        return workspace_.session.during_call([&] { return function(arguments...); });
    }

    void* receive_value() { return Workspace::receive(in_, *offer_.layout, workspace_.kept); }
    void done(larder_status status) const { workspace_.session.tell(Message(Say::done, sendable(status))); }

    bool sniffs(larder_bytes prefix) {
        const auto& format = offered<larder_format>();
        return call(format.sniff, format.self, prefix) != 0;
    }

    larder_status call_validate(const auto& offered, const void* value, larder_reporter& reporter) {
        larder_validate_cx cx{sizeof cx, &workspace_.session.limits, &reporter};
        return call(offered.validate, offered.self, &cx, value);
    }

    void validate() {
        const auto run = [&](const auto& abi) { done(call_validate(abi, receive_value(), workspace_.relay)); };
        std::holds_alternative<larder_kind>(offer_.abi) ? run(offered<larder_kind>())
                                                        : run(offered<larder_section>());
    }

    void encode() {
        const auto& format = offered<larder_format>();
        EncodeContext cx(workspace_);
        done(call(format.encode, format.self, &cx, receive_value()));
    }

    void check() {
        const auto& format = offered<larder_format>();
        DecodeContext cx(workspace_, in_);
        done(call(format.check, format.self, &cx));
    }

    void cross_check() {
        const auto& check = offered<larder_cross_check>();
        DecodeContext cx(workspace_, in_);
        done(call(check.run, check.self, &cx, receive_value()));
    }

    void make(Order order) {
        const Errands errands = order == Order::decode ? Errands{in_.flag() != 0, in_.flag() != 0} : Errands{};
        DecodeContext cx(workspace_, in_);
        if (errands.sniff &&
            !sniffs({cx.bytes.data, std::min<std::uint64_t>(cx.bytes.count, LARDER_SNIFF_SIZE)})) {
            workspace_.session.tell(Message(Say::done, Errands::declined));
            return;
        }
        const Type& root = offer_.layout->root();
        void* const asset = order == Order::adjust
                                ? receive_value()
                                : workspace_.kept.allocate_zeroed(1, root.size, root.alignment);
        Message made;
        const larder_status status = workspace_.relay.guard([&] {
            fill(order, cx, asset);
            if (errands.adjust) {
                adjust_and_validate(cx, asset);
            }
            std::vector<Value> values = cx.parts();
            values.insert(values.begin(), {offer_.layout, asset});
            for (const Value& value : values) {
                verify(value.layout->root(), value.data, workspace_.kept.blocks());
            }
            made.add(Say::done, LARDER_OK, values);
            return LARDER_OK;
        });
        status == LARDER_OK ? workspace_.session.tell(made) : done(status);
    }

    void fill(Order order, DecodeContext& cx, void* asset) {
        if (const auto* kind = std::get_if<larder_kind>(&offer_.abi)) {
            insist_on_success(call(order == Order::load ? kind->load : kind->adjust, kind->self, &cx, asset));
        } else {
            const auto& format = offered<larder_format>();
            insist_on_success(call(format.decode, format.self, &cx, asset));
        }
    }

    // The host has the problems already.
    void insist_on_success(larder_status status) const {
        if (status != LARDER_OK || workspace_.relay.failed) {
            throw Failure(Problems(), status != LARDER_OK ? status : larder_status{LARDER_FAILED});
        }
    }

    // What the host would have ordered next, each time sending the asset back.
    void adjust_and_validate(DecodeContext& cx, void* asset) {
        std::vector<const larder_kind*> kinds;
        for (const Offer& offer : offers_) {
            if (const auto* kind = std::get_if<larder_kind>(&offer.abi);
                kind != nullptr && offer.layout->name() == offer_.layout->name()) {
                kinds.push_back(kind);
            }
        }
        const auto prove = [&] {
            verify(offer_.layout->root(), asset, workspace_.kept.blocks());
            Reporter reporter({});
            for (const larder_kind* kind : kinds) {
                if (kind->validate != nullptr) {
                    reporter.conclude(call_validate(*kind, asset, reporter), offer_.layout->name());
                }
            }
            return std::move(reporter.problems);
        };
        const auto adjuster =
            std::ranges::find_if(kinds, [](const auto* kind) { return kind->adjust != nullptr; });
        if (adjuster != kinds.end()) {
            prove(); // whose warnings are repeated below
            insist_on_success(call((*adjuster)->adjust, (*adjuster)->self, &cx, asset));
        }
        forward(prove(), &workspace_.relay);
    }

    Received& in_;
    const std::deque<Offer>& offers_;
    const Offer& offer_;
    Workspace workspace_;
};

} // namespace

void call_offer(Session& session, const std::deque<Offer>& offers, Order order, Received& in) {
    Task(session, offers, in).carry_out(order);
}

} // namespace larder::host::isolate::worker
