#include "isolate/worker/registrar.hpp"

#include "isolate/layouts.hpp"
#include "kinds/values.hpp"

namespace larder::host::isolate::worker {
namespace {

template <class Function>
unsigned flag_if(Function* callback, Callbacks flag) {
    return callback != nullptr ? unsigned{flag} : 0U;
}

} // namespace

template <class Abi, class... Outputs>
larder_status Registrar::take(larder_registrar* registrar, larder_verb verb, const Abi* theirs,
                              Outputs... outputs) {
    auto& self = *static_cast<Registrar*>(registrar);
    return self.relay_.guard([&] { return self.add(verb, adopt(&given(theirs)), outputs...); });
}

Registrar::Registrar(Session& session)
    : larder_registrar{sizeof(larder_registrar),
                       &host_,
                       &relay_,
                       take,
                       take,
                       take,
                       take,
                       take,
                       take,
                       [](larder_registrar* registrar, larder_str contract, larder_str name) -> const void* {
                           auto& self = *static_cast<Registrar*>(registrar);
                           self.relay_.guard([&] {
                               self.session_.tell(Message(Say::find_service, contract, name));
                               return LARDER_OK;
                           });
                           return nullptr;
                       }},
      session_(session),
      host_{{sizeof(larder_plugin_host), LARDER_ABI_VERSION,
             [](const larder_plugin_host* self, larder_log_level level, larder_str message) {
                 Problems unreportable;
                 attempt(unreportable, {}, [&] {
                     static_cast<const PluginHost*>(self)->session->tell(Message(Say::log, level, message));
                 });
             }},
            &session},
      relay_(session) {}

template <class Abi>
Message Registrar::keep(Say say, larder_verb verb, const Abi& abi, const larder_type* type,
                        unsigned callbacks) {
    const Layout& layout = layouts_.emplace_back(type);
    offers_.push_back({abi, &layout});
    return Message(say, verb, offers_.size() - 1, describe(layout), callbacks);
}

larder_status Registrar::ask(const Message& question) {
    return session_.ask(question, [](Received&, larder_status) {});
}

larder_status Registrar::add(larder_verb verb, const larder_kind& kind) {
    const unsigned callbacks = flag_if(kind.validate, has_validate) | flag_if(kind.adjust, has_adjust) |
                               flag_if(kind.load, has_load) | flag_if(kind.finish, has_finish);
    return ask(keep(Say::add_kind, verb, kind, kind.layout, callbacks).add(kind.flags, kind.made_from));
}

larder_status Registrar::add(larder_verb verb, const larder_format& format, larder_strs* removed) {
    require(format.decode != nullptr, "a format has no decode function");
    const unsigned callbacks = flag_if(format.sniff, has_sniff) | flag_if(format.encode, has_encode) |
                               flag_if(format.check, has_check);
    Message question = keep(Say::add_format, verb, format, format.kind, callbacks);
    question.add(format.flags, format.id, format.extensions, format.revision,
                 static_cast<std::uint32_t>(format.priority), format.max_file_size);
    return session_.ask(question, [&](Received& answer, larder_status status) {
        if (status == LARDER_OK && removed != nullptr) {
            std::vector<larder_str> ids = answer.texts();
            *removed = {ids.data(), ids.size()};
            removed_.emplace_back(std::move(answer), std::move(ids));
        }
    });
}

larder_status Registrar::add(larder_verb verb, const larder_section& section) {
    Message question =
        keep(Say::add_section, verb, section, section.layout, flag_if(section.validate, has_validate));
    const Layout& layout = *offers_.back().layout;
    Budget budget(UINT32_MAX);
    Arena arena(default_allocator(), budget);
    return ask(question.add(InFields{{&layout, clone(layout.root(), section.defaults, arena)}}));
}

larder_status Registrar::add(larder_verb verb, const larder_cross_check& check) {
    require(check.run != nullptr, "a cross check has no run function");
    return ask(keep(Say::add_cross_check, verb, check, check.kind, 0).add(check.name));
}

larder_status Registrar::add(larder_verb verb, const larder_archive_type& type) {
    return add(verb, larder_service{.contract = str(LARDER_CONTRACT_ARCHIVE_TYPE), .name = type.name});
}

larder_status Registrar::add(larder_verb /*verb*/, const larder_service& service) {
    session_.tell(Message(Say::add_table, service.contract, service.name));
    return LARDER_OK;
}

} // namespace larder::host::isolate::worker
