#pragma once

#include "registry/maker.hpp"

#include <map>

namespace larder::host {

struct Format {
    const FormatOffer* offer;
    std::vector<std::string> replaces;
    std::uint64_t own_cap = 0; ///< before the host's limit
    std::shared_ptr<const Maker> maker;
    bool adjusts = false; ///< as an errand, since no other plugin has a say in the kind

    bool has(larder_format_flags flag) const { return (offer->abi.flags & flag) != 0; }
};

struct Kind {
    std::string_view id() const { return layout->name(); }

    /// The format with the longest claim on a path, if any has one.
    const Format* owner_of(std::string_view path) const;
    std::vector<std::string_view> claims() const;

    const Plugin* plugin;
    std::shared_ptr<const Layout> layout; ///< the newest that was registered
    std::vector<const KindOffer*> offers;
    std::vector<Format> formats;

    // Gathered from the offers: every `validate` runs, and the first of each other callback.
    larder_kind_flags flags = 0;
    std::vector<Bound<larder_validate_fn>> validators;
    Bound<larder_decode_fn> adjust;
    Bound<larder_decode_fn> load;
    std::string_view made_from;
    std::shared_ptr<const Maker> maker; ///< of what no format makes
};

struct Named {
    const NamedOffer* offer;
    std::vector<std::string> replaces;
};

/// What belongs to a host rather than to one version of its registry.
struct Accounts {
    larder_allocator allocator;
    std::map<std::string, std::shared_ptr<Ledger>, std::less<>> ledgers;
    std::map<std::string, std::uint64_t, std::less<>> format_caps;
};

/// Everything that a list of plugins offers. A host changes a copy, then shares it as immutable.
class Registry {
public:
    const std::vector<std::shared_ptr<const Plugin>>& plugins() const { return plugins_; }
    const std::vector<Kind>& kinds() const { return kinds_; }
    const std::vector<Named>& named() const { return named_; }

    const Plugin* find_plugin(std::string_view id) const;
    const Kind* find_kind(std::string_view id) const;
    const NamedOffer* find_named(std::string_view contract, std::string_view name) const;
    std::vector<std::string_view> names(std::string_view contract) const;

    /// Throws `unknown-name`.
    const Kind& kind(std::string_view id) const;
    /// Throws that, or `wrong-kind` if code built against `layout` could not read the kind.
    const Kind& kind(const larder_type* layout) const;
    /// The kind whose extensions say which files can be had as `wanted`. Throws `unknown-name`.
    const Kind& kind_of_files(const Kind& wanted) const;

    /// Throws if its id is taken or it needs a plugin that is absent. Its offers are applied separately.
    void admit(std::shared_ptr<const Plugin> plugin);

    /// Each throws if the offer is refused, after which this registry is to be dropped.
    void apply(const KindOffer& offer, Problems& warnings);
    const Format& apply(const FormatOffer& offer, Problems& warnings);
    void apply(const NamedOffer& offer, Problems& warnings);

    /// Works out the fields that follow from the offers.
    void seal(Accounts& accounts);

private:
    Kind& merge_layout(const Offer& offer);
    void replace_kind(Kind& kind, const KindOffer& offer, Problems& warnings);

    std::vector<std::shared_ptr<const Plugin>> plugins_;
    std::vector<Kind> kinds_;
    std::vector<Named> named_;
};

} // namespace larder::host
