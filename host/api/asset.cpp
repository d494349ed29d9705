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

larder_status larder_asset_inputs(const larder_asset* asset,
                                  void(LARDER_CALL* visit)(void* user, larder_input_type type, larder_str path),
                                  void* user) {
    return guarded(nullptr, [&](Problems&) {
        for (const Input& input : unwrap(asset).inputs()) {
            given(visit)(user, input.type, str(input.path));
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
