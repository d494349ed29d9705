#include "settings.hpp"

#include <larder/sdk/plugin.hpp>
#include <pages.hpp>

namespace larder::font {
namespace {

void start(sdk::Registrar& registrar) {
    const auto add = [&](std::string_view id, const std::vector<std::string_view>& extensions,
                         larder_format_flags flags, auto sniff, auto decode) {
        registrar.format<Font>({.id = id,
                                .extensions = extensions,
                                .flags = flags,
                                .max_file_size = sheets::max_descriptor_size,
                                .sniff = sniff,
                                .decode = decode});
    };
    constexpr larder_format_flags shared_text = LARDER_FORMAT_TEXT | LARDER_FORMAT_ONLY_IF_SNIFFED;

    // A ".fnt" may be in any of the four encodings, and their sniffs tell which.
    registrar.kind<Font>({.validate = validate});
    add("larder.bmfont", {"fnt"}, LARDER_FORMAT_TEXT, sniff_text, decode_text);
    add("larder.bmfont_binary", {}, 0, sniff_binary, decode_binary);
    add("larder.bmfont_xml", {"xml"}, shared_text, sniff_xml, decode_xml);
    add("larder.bmfont_json", {"json"}, shared_text, sniff_json, decode_json);
#if LARDER_WITH_FREETYPE
    registrar.section(default_settings, validate_settings);
    add("larder.opentype", {"ttf", "otf", "ttc"}, 0, sniff_outlines, bake);
#endif
}

} // namespace
} // namespace larder::font

LARDER_PLUGIN("larder.font", LARDER_RELEASE, larder::font::start, "larder.data", "larder.image")
