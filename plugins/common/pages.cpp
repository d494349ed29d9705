#include "pages.hpp"

#include <larder/kinds/image.h>

namespace larder::sheets {

using sdk::view;

larder_page measure_page(const sdk::DecodeCx& cx, std::string_view name, std::uint32_t line) {
    const auto& info = cx.decode<larder_image_info>(name);
    return {cx.refer<larder_image>(name, {.line = line}), info.width, info.height};
}

std::string describe(const larder_page& page) {
    return in_quotes(view(page.image.path)) + ", which is " + std::to_string(page.width) + " x " +
           std::to_string(page.height);
}

void require(bool holds, const char* invariant) {
    if (!holds) {
        throw sdk::Error("invalid-asset", invariant);
    }
}

void validate_pages(larder_pages pages) {
    require(pages.count > 0, "there must be a page");
    for (const larder_page& page : view(pages)) {
        require(view(page.image.kind) == view(larder_image_type.name) && page.image.path.size > 0,
                "a page must refer to an image");
        require(page.width > 0 && page.height > 0, "a page must have a size");
    }
}

} // namespace larder::sheets
