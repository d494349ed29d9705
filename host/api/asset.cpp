#include "decode/asset.hpp"

#include "api/results.hpp"
#include "kinds/json.hpp"

#include <fmt/core.h>

using namespace larder::host;

namespace {

const Asset& unwrap(const larder_asset* asset) {
    return static_cast<const Asset&>(given(asset));
}

} // namespace

void larder_asset_retain(larder_asset* asset) {
    if (asset != nullptr) {
        intrusive_ptr_add_ref(static_cast<Asset*>(asset));
    }
}

void larder_asset_release(larder_asset* asset) {
    if (asset != nullptr) {
        intrusive_ptr_release(static_cast<Asset*>(asset));
    }
}

const void* larder_asset_data(const larder_asset* asset, const larder_type* layout) {
    const void* data = nullptr;
    if (asset != nullptr) {
        guarded(nullptr, [&](Problems&) {
            data = unwrap(asset).layout().serves(layout) ? unwrap(asset).data() : nullptr;
        });
    }
    return data;
}

larder_str larder_asset_label(const larder_asset* asset, uint64_t index) {
    const std::span<const Part> parts = asset != nullptr ? unwrap(asset).parts() : std::span<const Part>();
    return index < parts.size() ? str(parts[static_cast<std::size_t>(index)].label) : larder_str{};
}

larder_status larder_asset_part(larder_asset* asset, larder_str label, larder_asset** out,
                                larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) -> larder_asset* {
        return static_cast<Asset&>(given(asset)).part(view(label)).detach();
    });
}

larder_status larder_asset_describe(const larder_asset* asset, larder_asset_info* out) {
    return guarded(nullptr, [&](Problems&) {
        const Asset& self = unwrap(asset);
        deliver({0, &self.layout().root(), str(self.maker().format), str(self.path()), str(self.file()),
                 self.bytes()},
                out);
    });
}

larder_status larder_asset_warnings(const larder_asset* asset, larder_problems** problems) {
    return guarded(problems, [&](Problems& found) {
        found.assign(unwrap(asset).warnings().begin(), unwrap(asset).warnings().end());
    });
}

larder_status larder_asset_inputs(const larder_asset* asset, larder_input_fn visit, void* user) {
    return guarded(nullptr, [&](Problems&) {
        for (const Input& input : unwrap(asset).inputs()) {
            input.show_to(&given(visit), user);
        }
    });
}

larder_status larder_asset_json(const larder_asset* asset, uint64_t max_span, larder_blob** out,
                                larder_problems** problems) {
    return guarded(out, problems, [&](Problems&) {
        const Asset& self = unwrap(asset);
        if (self.layout().opaque()) {
            throw Failure("unsupported", std::string(self.file()),
                          fmt::format("{} is opaque: it has no fields to show", self.layout().name()));
        }
        return new larder_blob{Buffer(to_json(self.layout().root(), self.data(), max_span))};
    });
}
