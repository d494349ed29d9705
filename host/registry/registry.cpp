#include "registry/registry.hpp"

#include "base/text.hpp"
#include "registry/extensions.hpp"

#include <fmt/core.h>

namespace larder::host {
namespace {

constexpr std::uint64_t default_cap = std::uint64_t{16} << 20U;
constexpr std::uint64_t default_text_cap = std::uint64_t{4} << 20U;

// What two formats of one kind both want: "the id 'x'", "the extension 'png'", or nothing.
std::string clash_between(const FormatOffer& a, const FormatOffer& b) {
    if (const auto shared = std::ranges::find_first_of(a.claims, b.claims); shared != a.claims.end()) {
        return fmt::format("the extension '{}'", *shared);
    }
    return a.id == b.id ? fmt::format("the id '{}'", a.id) : "";
}

void warn_if_both_replace(const Offer& earlier, const Offer& later, std::string_view what, Problems& warnings) {
    if (earlier.verb == LARDER_VERB_REPLACE && earlier.plugin != later.plugin) {
        warnings.push_back(
            warning("replaced-twice", later.plugin->shown(),
                    fmt::format("plugins '{0}' and '{1}' both replace {2}; '{1}' is later and wins",
                                earlier.plugin->id, later.plugin->id, what)));
    }
}

template <class Function>
void bind_first(Bound<Function>& bound, Function function, void* self) {
    if (!bound) {
        bound = {function, self};
    }
}

void seal_kind(Kind& kind, Accounts& accounts) {
    std::shared_ptr<Ledger>& ledger = accounts.ledgers[std::string(kind.id())];
    if (!ledger) {
        ledger = std::make_shared<Ledger>();
    }
    Maker maker{kind.layout, {}, ledger, accounts.allocator};
    kind = Kind{kind.plugin, kind.layout, std::move(kind.offers), std::move(kind.formats)};
    for (const KindOffer* offer : kind.offers) {
        const larder_kind& abi = offer->abi;
        kind.flags |= abi.flags;
        if (abi.validate != nullptr) {
            kind.validators.push_back({abi.validate, abi.self});
        }
        bind_first(kind.adjust, abi.adjust, abi.self);
        bind_first(kind.load, abi.load, abi.self);
        kind.made_from = kind.made_from.empty() ? view(abi.made_from) : kind.made_from;
        if (kind.layout->opaque()) {
            bind_first(maker.outside_bytes, abi.outside_bytes, abi.self);
            bind_first(maker.finish, abi.finish, abi.self);
            bind_first(maker.destroy, abi.destroy, abi.self);
            maker.plugins.push_back(offer->plugin->shared_from_this());
        }
    }
    kind.maker = std::make_shared<Maker>(maker);

    for (Format& format : kind.formats) {
        const FormatOffer& offer = *format.offer;
        const auto overridden = accounts.format_caps.find(offer.id);
        format.own_cap =
            overridden != accounts.format_caps.end() ? overridden->second : offer.abi.max_file_size;
        if (format.own_cap == 0) {
            format.own_cap = format.has(LARDER_FORMAT_TEXT) ? default_text_cap : default_cap;
        }
        auto made = std::make_shared<Maker>(maker);
        made->format = offer.id;
        if (kind.layout->opaque()) {
            made->plugins.push_back(offer.plugin->shared_from_this());
        }
        format.maker = std::move(made);
        format.adjusts =
            offer.plugin->isolation == Isolation::whole && !kind.layout->is_newer_than(*offer.layout) &&
            std::ranges::all_of(kind.offers, [&](const KindOffer* any) { return any->plugin == offer.plugin; });
    }
}

} // namespace

const Format* Kind::owner_of(std::string_view path) const {
    const Format* owner = nullptr;
    std::size_t longest = 0;
    for (const Format& format : formats) {
        if (const std::size_t length = longest_claim(format.offer->claims, path); length > longest) {
            owner = &format;
            longest = length;
        }
    }
    return owner;
}

std::vector<std::string_view> Kind::claims() const {
    std::vector<std::string_view> all;
    for (const Format& format : formats) {
        all.insert(all.end(), format.offer->claims.begin(), format.offer->claims.end());
    }
    return all;
}

const Plugin* Registry::find_plugin(std::string_view id) const {
    const auto found = std::ranges::find_if(plugins_, [&](const auto& plugin) { return plugin->id == id; });
    return found != plugins_.end() ? found->get() : nullptr;
}

const Kind* Registry::find_kind(std::string_view id) const {
    const auto found = std::ranges::find(kinds_, id, &Kind::id);
    return found != kinds_.end() ? &*found : nullptr;
}

const NamedOffer* Registry::find_named(std::string_view contract, std::string_view name) const {
    const auto found = std::ranges::find_if(named_, [&](const Named& entry) {
        return entry.offer->name == name && entry.offer->contract == contract;
    });
    return found != named_.end() ? found->offer : nullptr;
}

std::vector<std::string_view> Registry::names(std::string_view contract) const {
    std::vector<std::string_view> found;
    for (const Named& entry : named_) {
        if (entry.offer->contract == contract) {
            found.emplace_back(entry.offer->name);
        }
    }
    return found;
}

const Kind& Registry::kind(std::string_view id) const {
    if (const Kind* found = find_kind(id)) {
        return *found;
    }
    std::vector<std::string_view> known(kinds_.size());
    std::ranges::transform(kinds_, known.begin(), &Kind::id);
    throw Failure("unknown-name", {},
                  fmt::format("no plugin offers the kind '{}'{}", id, suggestion(id, known)));
}

const Kind& Registry::kind(const larder_type* layout) const {
    require(layout != nullptr, "the layout is NULL");
    const Kind& found = kind(view(layout->name));
    if (!found.layout->serves(layout)) {
        throw Failure("wrong-kind", {},
                      fmt::format("this code was built against another layout of {} than plugin '{}' was: {}",
                                  found.id(), found.plugin->id, *found.layout->refusal(layout)),
                      LARDER_WRONG_KIND);
    }
    return found;
}

const Kind& Registry::kind_of_files(const Kind& wanted) const {
    const Kind* source = &wanted;
    for (std::size_t steps = 0; !source->made_from.empty() && steps < kinds_.size();
         ++steps) { // a cycle ends too
        source = &kind(source->made_from);
    }
    return *source;
}

void Registry::admit(std::shared_ptr<const Plugin> plugin) {
    if (const Plugin* twin = find_plugin(plugin->id)) {
        throw Failure("duplicate", plugin->shown(),
                      fmt::format("a plugin with the id '{}' is already loaded, from {}", plugin->id,
                                  twin->os_path.empty() ? "the program" : twin->os_path));
    }
    for (const std::string& needed : plugin->needs) {
        if (find_plugin(needed) == nullptr) {
            throw Failure(
                "missing-plugin", plugin->shown(),
                fmt::format("plugin '{}' needs plugin '{}', which is not loaded", plugin->id, needed));
        }
    }
    plugins_.push_back(std::move(plugin));
}

Kind& Registry::merge_layout(const Offer& offer) {
    const auto known = std::ranges::find(kinds_, offer.layout->name(), &Kind::id);
    if (known == kinds_.end()) {
        return kinds_.emplace_back(Kind{offer.plugin, offer.layout});
    }
    if (const auto conflict = known->layout->conflict_with(*offer.layout)) {
        throw Failure(
            "conflict", {},
            fmt::format(
                "plugins '{}' and '{}' lay out the kind {} differently: {}; rebuild one, or use replace",
                known->plugin->id, offer.plugin->id, known->id(), *conflict));
    }
    if (offer.layout->is_newer_than(*known->layout)) {
        known->layout = offer.layout;
    }
    return *known;
}

void Registry::replace_kind(Kind& kind, const KindOffer& offer, Problems& warnings) {
    for (const KindOffer* earlier : kind.offers) {
        warn_if_both_replace(*earlier, offer, fmt::format("the kind {}", kind.id()), warnings);
    }
    kind.plugin = offer.plugin;
    kind.layout = offer.layout;
    kind.offers.clear();

    // Code built against the old layout stays only if it is safe with the new one.
    const auto stranded = [&](const Offer& user, std::string_view name) {
        if (user.layout->name() != kind.id()) {
            return false;
        }
        if (kind.layout->conflict_with(*user.layout)) {
            warnings.push_back(warning("conflict", offer.plugin->shown(),
                                       fmt::format("replacing the kind {} removes '{}' of plugin '{}'",
                                                   kind.id(), name, user.plugin->id)));
            return true;
        }
        merge_layout(user);
        return false;
    };
    std::erase_if(kind.formats,
                  [&](const Format& format) { return stranded(*format.offer, format.offer->id); });
    std::erase_if(named_, [&](const Named& entry) {
        return entry.offer->contract == LARDER_CONTRACT_CROSS_CHECK &&
               stranded(*entry.offer, entry.offer->name);
    });
}

void Registry::apply(const KindOffer& offer, Problems& warnings) {
    if (const auto known = std::ranges::find(kinds_, offer.layout->name(), &Kind::id);
        known != kinds_.end() && offer.verb == LARDER_VERB_REPLACE) {
        replace_kind(*known, offer, warnings);
    }
    merge_layout(offer).offers.push_back(&offer);
}

const Format& Registry::apply(const FormatOffer& offer, Problems& warnings) {
    Kind& kind = merge_layout(offer);
    const auto clashes = [&](const Format& listed) { return !clash_between(*listed.offer, offer).empty(); };
    const auto place = std::ranges::find_if(kind.formats, clashes) - kind.formats.begin();

    Format added{&offer};
    for (const Format& listed : kind.formats) {
        const FormatOffer& other = *listed.offer;
        const std::string clash = clash_between(other, offer);
        if (clash.empty()) {
            continue;
        }
        if (offer.verb != LARDER_VERB_REPLACE) {
            throw Failure("conflict", {},
                          fmt::format("for the kind {}, format '{}' of plugin '{}' wants {}, which format '{}' "
                                      "of plugin '{}' has; use replace to take its place",
                                      kind.id(), offer.id, offer.plugin->id, clash, other.id,
                                      other.plugin->id));
        }
        warn_if_both_replace(other, offer, fmt::format("the format of {} with {}", kind.id(), clash), warnings);
        added.replaces.push_back(other.id);
    }
    std::erase_if(kind.formats, clashes);
    return *kind.formats.insert(kind.formats.begin() + place, std::move(added));
}

void Registry::apply(const NamedOffer& offer, Problems& warnings) {
    if (offer.contract == LARDER_CONTRACT_CROSS_CHECK) {
        merge_layout(offer);
    }
    const NamedOffer* other = find_named(offer.contract, offer.name);
    if (other == nullptr) {
        named_.push_back({&offer});
        return;
    }
    const std::string what = fmt::format("the {} '{}'", offer.contract, offer.name);
    if (offer.verb != LARDER_VERB_REPLACE) {
        throw Failure("conflict", {},
                      fmt::format("plugin '{}' wants {}, which plugin '{}' has; use replace to take its place",
                                  offer.plugin->id, what, other->plugin->id));
    }
    warn_if_both_replace(*other, offer, what, warnings);
    *std::ranges::find(named_, other, &Named::offer) = {&offer, {other->plugin->id}};
}

void Registry::seal(Accounts& accounts) {
    for (Kind& kind : kinds_) {
        seal_kind(kind, accounts);
    }
}

} // namespace larder::host
