#include "atlas.hpp"

#include <larder/sdk/plugin.hpp>
#include <pages.hpp>

namespace larder::atlas {
namespace {

void start(sdk::Registrar& registrar) {
    const auto add = [&](std::string_view id, std::string_view extension, auto sniff, auto decode) {
        registrar.format<Atlas>({.id = id,
                                 .extensions = {extension},
                                 .flags = LARDER_FORMAT_TEXT | LARDER_FORMAT_ONLY_IF_SNIFFED,
                                 .max_file_size = sheets::max_descriptor_size,
                                 .sniff = sniff,
                                 .decode = decode});
    };
    registrar.kind<Atlas>({.validate = validate});
    add("larder.atlas_json", "json", sniff_json, decode_json);
    add("larder.starling", "xml", sniff_starling, decode_starling);
    add("larder.packed_atlas", "atlas", sniff_folder, decode_folder);
}

} // namespace
} // namespace larder::atlas

LARDER_PLUGIN("larder.atlas", LARDER_RELEASE, larder::atlas::start, "larder.data", "larder.image")
