// The XML of Starling and Sparrow.
#include "builder.hpp"

#include <xml.hpp>

namespace larder::atlas {
namespace {

constexpr std::string_view root = "TextureAtlas";

Frame read_frame(const sheets::Record& element, std::uint32_t page) {
    Frame frame = default_frame;
    frame.page = page;
    frame.x = element.get<std::uint32_t>("x");
    frame.y = element.get<std::uint32_t>("y");
    frame.width = element.get<std::uint32_t>("width");
    frame.height = element.get<std::uint32_t>("height");
    frame.rotated = element.get("rotated", false);
    if (frame.rotated != 0) { // the file gives the size as it lies
        std::swap(frame.width, frame.height);
    }
    frame.offset_x = 0 - element.get("frameX", 0.0F);
    frame.offset_y = 0 - element.get("frameY", 0.0F);
    frame.source_width = element.get("frameWidth", 0U);
    frame.source_height = element.get("frameHeight", 0U);
    if (frame.source_width == 0 || frame.source_height == 0) {
        frame.source_width = frame.width;
        frame.source_height = frame.height;
    }
    if (element.has("pivotX") || element.has("pivotY")) {
        frame.pivot_x = element.get("pivotX", 0.0F) / static_cast<float>(frame.source_width);
        frame.pivot_y = element.get("pivotY", 0.0F) / static_cast<float>(frame.source_height);
        frame.has_pivot = 1;
    }
    return frame;
}

} // namespace

bool sniff_starling(Bytes prefix) {
    return sheets::xml_root(prefix) == root;
}

void decode_starling(DecodeCx& cx, Atlas& atlas) {
    Builder builder(cx);
    std::uint32_t page = 0;
    sheets::for_each_element(cx, root, [&](const sheets::Record& element) {
        if (element.tag == root) {
            page = builder.add_picture(element.get<std::string_view>("imagePath", {}), element.place);
        } else if (element.tag == "SubTexture") {
            builder.add_frame(element.get<std::string_view>("name"), read_frame(element, page), element.place);
        } else {
            cx.warn("unknown-name",
                    "the element <" + std::string(element.tag) + "> is not <SubTexture>, and is left out",
                    element.place);
        }
    });
    builder.keep_in(atlas);
}

} // namespace larder::atlas
