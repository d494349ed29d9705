#include "registry/registrar.hpp"

#include "base/text.hpp"
#include "kinds/values.hpp"
#include "registry/extensions.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

std::string name_from(larder_str given) {
    require(given.size > 0 && is_utf8(view(given)), "an id or a name is empty, or not UTF-8");
    return std::string(view(given));
}

// Copies what a plugin offers, and applies it to a draft of the registry.
class Registrar : larder_registrar {
public:
    Registrar(Registry& draft, Plugin& plugin, const Accounts& accounts, bool restarting)
        : larder_registrar{sizeof(larder_registrar),
                           nullptr,
                           &reporter_,
                           offer<larder_kind>,
                           offer_format,
                           offer<larder_section>,
                           offer<larder_cross_check>,
                           offer<larder_archive_type>,
                           offer<larder_service>,
                           look_up},
          draft_(draft),
          plugin_(plugin),
          accounts_(accounts),
          restarting_(restarting),
          reporter_(plugin.shown()) {}

    Problems run() {
        reporter_.conclude(plugin_.start(*this), fmt::format("plugin '{}'", plugin_.id));
        return std::move(reporter_.problems);
    }

private:
    template <class Abi, class... Outputs>
    static larder_status take(larder_registrar* registrar, larder_verb verb, const Abi* theirs,
                              Outputs... outputs) {
        auto& self = *static_cast<Registrar*>(registrar);
        return attempt(self.reporter_.problems, self.plugin_.shown(), [&] {
            require(theirs != nullptr && verb <= LARDER_VERB_REPLACE,
                    "what is registered is NULL, or the verb is unknown");
            self.add({&self.plugin_, verb}, adopt(theirs), outputs...);
        });
    }

    template <class Abi>
    static larder_status LARDER_CALL offer(larder_registrar* registrar, larder_verb verb, const Abi* theirs) {
        return take(registrar, verb, theirs);
    }

    static larder_status LARDER_CALL offer_format(larder_registrar* registrar, larder_verb verb,
                                                  const larder_format* theirs, larder_strs* removed) {
        return take(registrar, verb, theirs, removed);
    }

    static const void* LARDER_CALL look_up(larder_registrar* registrar, larder_str contract, larder_str name) {
        auto& self = *static_cast<Registrar*>(registrar);
        const void* table = nullptr;
        attempt(self.reporter_.problems, self.plugin_.shown(), [&] {
            if (const NamedOffer* found = self.draft_.find_named(view(contract), view(name))) {
                if (found->plugin != &self.plugin_) {
                    self.plugin_.uses.push_back(found->plugin->shared_from_this());
                }
                table = found->table();
            }
        });
        return table;
    }

    template <class Kept>
    Kept& keep(Kept made) {
        return std::get<Kept>(plugin_.offers.emplace_back(std::move(made)));
    }

    larder_strs keep_strings(const std::vector<std::string>& texts) {
        const auto kept = plugin_.memory().allocate<larder_str>(texts.size());
        std::ranges::transform(texts, kept.begin(),
                               [&](const std::string& text) { return plugin_.memory().keep(text); });
        return {kept.data(), kept.size()};
    }

    static const larder_type* copy_layout(Offer& base, const larder_type* theirs) {
        base.layout = std::make_shared<Layout>(theirs);
        return &base.layout->root();
    }

    void add(Offer base, larder_kind kind) {
        kind.layout = copy_layout(base, kind.layout);
        require(base.layout->opaque() ||
                    (kind.finish == nullptr && kind.destroy == nullptr && kind.outside_bytes == nullptr),
                "only an opaque kind can have finish, destroy or outside_bytes");
        require(kind.made_from.size == 0 || kind.load != nullptr,
                "only a kind with a loader can be made from another");
        kind.made_from = plugin_.memory().keep(view(kind.made_from));
        const auto ledger = accounts_.ledgers.find(base.layout->name());
        if (base.verb == LARDER_VERB_REPLACE && !restarting_ && ledger != accounts_.ledgers.end() &&
            ledger->second->ever_loaded) {
            throw Failure(
                "conflict", {},
                fmt::format(
                    "plugin '{}' cannot replace the kind {} after its first load; load the plugin earlier",
                    plugin_.id, ledger->first));
        }
        draft_.apply(keep(KindOffer{std::move(base), kind}), reporter_.problems);
    }

    void add(Offer base, larder_format format, larder_strs* removed) {
        require(format.decode != nullptr, "a format has no decode function");
        require((format.flags & LARDER_FORMAT_TEXT) == 0 || (format.flags & LARDER_FORMAT_STREAMED) == 0,
                "a format cannot be both text and streamed");
        format.kind = copy_layout(base, format.kind);
        FormatOffer made{std::move(base), format, name_from(format.id)};
        for (const larder_str extension : view(format.extensions)) {
            made.claims.push_back(make_claim(view(extension)));
        }
        const Format& added = draft_.apply(keep(std::move(made)), reporter_.problems);
        if (removed != nullptr) {
            *removed = keep_strings(added.replaces);
        }
    }

    void add(Offer base, larder_section section) {
        section.layout = copy_layout(base, section.layout);
        const Type& type = base.layout->root();
        require(!base.layout->opaque() && (type.holds & holds_references) == 0,
                "a section must be a struct without references");
        section.defaults = clone(type, section.defaults, plugin_.memory());
        add_named({std::move(base), LARDER_CONTRACT_SECTION, name_from(type.name), section});
    }

    void add(Offer base, larder_cross_check check) {
        require(check.run != nullptr, "a cross check has no run function");
        check.kind = copy_layout(base, check.kind);
        check.name = plugin_.memory().keep(view(check.name));
        add_named({std::move(base), LARDER_CONTRACT_CROSS_CHECK, name_from(check.name), check});
    }

    void add(Offer base, larder_archive_type type) {
        require(type.sniff != nullptr && type.open != nullptr,
                "an archive type needs a sniff and an open function");
        require((type.write != nullptr) == (type.extensions.count > 0),
                "an archive type that can be written needs both extensions and a write function");
        type.name = plugin_.memory().keep(view(type.name));
        std::vector<std::string> claims;
        for (const larder_str extension : view(type.extensions)) {
            claims.push_back(make_claim(view(extension)));
        }
        type.extensions = keep_strings(claims);
        add_named({std::move(base), LARDER_CONTRACT_ARCHIVE_TYPE, name_from(type.name), type});
    }

    void add(Offer base, larder_service service) {
        const std::string contract = name_from(service.contract);
        require(contract.find('/') != std::string::npos && service.table != nullptr,
                "a service needs a table, and a contract with a revision, such as \"acme.exporter/1\"");
        add_named({std::move(base), contract, name_from(service.name), service.table});
    }

    void add_named(NamedOffer made) { draft_.apply(keep(std::move(made)), reporter_.problems); }

    Registry& draft_;
    Plugin& plugin_;
    const Accounts& accounts_;
    bool restarting_;
    Reporter reporter_;
};

} // namespace

Registry with_plugin(Registry registry, const Descriptor& descriptor, const Log& log, const Accounts& accounts,
                     bool restarting, Problems& warnings) {
    const auto plugin = std::make_shared<Plugin>(descriptor, log);
    registry.admit(plugin);
    for (const std::string& needed : plugin->needs) {
        plugin->uses.push_back(registry.find_plugin(needed)->shared_from_this());
    }
    append(warnings, Registrar(registry, *plugin, accounts, restarting).run());
    return registry;
}

Registry with_plugin(Registry registry, const std::shared_ptr<const Plugin>& plugin) {
    registry.admit(plugin);
    Problems given_before;
    for (const AnyOffer& offer : plugin->offers) {
        std::visit([&](const auto& made) { registry.apply(made, given_before); }, offer);
    }
    return registry;
}

} // namespace larder::host
