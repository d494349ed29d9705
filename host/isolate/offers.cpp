#include "isolate/offers.hpp"

#include "isolate/answers.hpp"
#include "kinds/values.hpp"

#include <fmt/core.h>

namespace larder::host::isolate {
namespace {

constexpr std::uint64_t most_offered = 4U << 20U;
constexpr std::uint64_t most_extensions = 256;

} // namespace

struct StartCall::Offered {
    larder_verb verb;
    RemoteOffer& self;
    std::uint8_t callbacks;

    const larder_type* type() const { return &self.layout->root(); }

    template <class Function>
    Function* if_it(Callbacks has, Function& function) const {
        return (callbacks & has) != 0 ? function : nullptr;
    }
};

StartCall::StartCall(Link& link, Pool& pool, larder_registrar& registrar, std::deque<RemoteOffer>& offers,
                     bool only_formats)
    : Call(link, pool.terms(), registrar.reporter),
      pool_(pool),
      registrar_(registrar),
      offers_(offers),
      only_formats_(only_formats) {
    limit_charges(most_offered);
}

void StartCall::answer(Say say, Received& in) {
    charge(toll);
    if (say >= Say::add_kind && say <= Say::add_cross_check) {
        script.push_back({std::string(in.whole()), add(say, in)});
        reply(script.back().answer);
    } else if (say == Say::add_table || say == Say::find_service) {
        warn_of_table(say, in);
    } else {
        Call::answer(say, in);
    }
}

Message StartCall::add(Say say, Received& in) {
    if (only_formats_ && say != Say::add_format) {
        return Message(LARDER_OK);
    }
    const Offered offered{in.number<larder_verb>(),
                          offers_.emplace_back(RemoteOffer{&pool_, in.number(), &layout(in)}),
                          in.number<std::uint8_t>()};
    warn_if_opaque(*offered.self.layout);
    if (say == Say::add_format) {
        return add_format(offered, in);
    }
    if (say == Say::add_cross_check) {
        const larder_cross_check check{sizeof check, in.text(), offered.type(), &offered.self,
                                       remote::cross_check};
        return Message(registrar_.add_cross_check(&registrar_, offered.verb, &check));
    }
    if (offered.verb == LARDER_VERB_REPLACE) { // that would remove the check that trusted code relies on
        forward({{"not-isolated",
                  {},
                  fmt::format("an isolated plugin cannot replace the {} {}",
                              say == Say::add_kind ? "kind" : "section", offered.self.layout->name())}},
                reporter());
        return Message(LARDER_FAILED);
    }
    return Message(say == Say::add_kind ? add_kind(offered, in) : add_section(offered, in));
}

larder_status StartCall::add_kind(const Offered& offered, Received& in) {
    const larder_kind kind{.struct_size = sizeof kind,
                           .flags = in.number<larder_kind_flags>(),
                           .layout = offered.type(),
                           .self = &offered.self,
                           .validate = offered.if_it(has_validate, remote::validate),
                           .adjust = offered.if_it(has_adjust, remote::adjust),
                           .load = offered.if_it(has_load, remote::load),
                           .made_from = in.text(),
                           .finish = offered.if_it(has_finish, remote::finish)};
    return registrar_.add_kind(&registrar_, offered.verb, &kind);
}

Message StartCall::add_format(const Offered& offered, Received& in) {
    const auto flags = in.number<larder_format_flags>();
    const larder_str id = in.text();
    const std::vector<larder_str> extensions = in.texts(most_extensions);
    const larder_format format{.struct_size = sizeof format,
                               .flags = flags,
                               .id = id,
                               .kind = offered.type(),
                               .extensions = {extensions.data(), extensions.size()},
                               .revision = in.number<std::uint32_t>(),
                               .priority = static_cast<std::int32_t>(in.number<std::uint32_t>()),
                               .max_file_size = in.number(),
                               .self = &offered.self,
                               .sniff = offered.if_it(has_sniff, remote::sniff),
                               .decode = remote::decode,
                               .encode = offered.if_it(has_encode, remote::encode),
                               .check = offered.if_it(has_check, remote::check)};
    larder_strs removed{};
    const larder_status status = registrar_.add_format(&registrar_, offered.verb, &format, &removed);
    return Message(status, removed);
}

larder_status StartCall::add_section(const Offered& offered, Received& in) {
    const Type& type = offered.self.layout->root();
    wire::expect(!offered.self.layout->opaque(), "a section is opaque");
    charge(type.size);
    Budget budget(2 * most_offered);
    Arena arena(default_allocator(), budget);
    const Value defaults{offered.self.layout, arena.allocate_zeroed(1, type.size, type.alignment)};
    in.value_in_fields(defaults, arena);
    verify(type, defaults.data, arena.blocks());
    const larder_section section{sizeof section, &type, defaults.data, &offered.self,
                                 offered.if_it(has_validate, remote::validate)};
    return registrar_.add_section(&registrar_, offered.verb, &section);
}

// A table of functions means nothing in another process.
void StartCall::warn_of_table(Say say, Received& in) {
    const larder_str contract = in.text();
    const larder_str name = in.text();
    const bool offered = say == Say::add_table;
    if (!only_formats_ && (offered || registrar_.find_service(&registrar_, contract, name) != nullptr)) {
        forward({warning("not-isolated", {},
                         fmt::format("the {} '{}' is {}; load the plugin without isolation to use it",
                                     view(contract), view(name),
                                     offered ? "left out, since it cannot be isolated"
                                             : "out of an isolated plugin's reach"))},
                reporter());
    }
}

// The standard plugins' opaque kinds are spoken of only to those who ask for one.
void StartCall::warn_if_opaque(const Layout& layout) {
    if (layout.opaque() && !only_formats_ && std::ranges::count(opaque_kinds_, &layout) == 0) {
        opaque_kinds_.push_back(&layout);
        Problem problem = opaque_problem(layout);
        problem.severity = LARDER_SEVERITY_WARNING;
        forward({problem}, reporter());
    }
}

} // namespace larder::host::isolate
