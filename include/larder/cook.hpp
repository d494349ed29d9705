#pragma once

#include <larder/asset.hpp>
#include <larder/content.hpp>
#include <larder/cook.h>

namespace larder {

struct CookOptions {
    larder_codec codec = LARDER_CODEC_LZ4;
    bool keep_source = false;
};

struct Cooked {
    std::optional<Blob> file; ///< none if the source is better shipped as it is
    std::vector<Input> inputs;
};

inline Result<Cooked> cook_file(const Content& content, std::string_view path,
                                const CookOptions& options = {}) {
    Cooked cooked;
    Result<> outcome(LARDER_OK, {});
    cooked.inputs = detail::gather_inputs([&](auto visit, void* user) {
        const larder_cook_options raw{
            sizeof raw, options.keep_source ? larder_cook_flags{LARDER_COOK_KEEP_SOURCE} : larder_cook_flags{},
            options.codec, visit, user};
        larder_blob* blob = nullptr;
        outcome = detail::call(larder_cook, content.raw(), str(path), &raw, &blob);
        if (blob != nullptr) {
            cooked.file.emplace(blob);
        }
    });
    return {std::move(outcome), std::move(cooked)};
}

} // namespace larder
