#include "model.hpp"

#include <larder/sdk/plugin.hpp>

namespace larder::model {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;

void start(sdk::Registrar& registrar) {
    registrar.kind<Model>({.validate = validate_model});
    registrar.format<Model>({
        .id = "larder.gltf",
        .extensions = {"gltf"},
        .max_file_size = 256 * mebibyte,
        .decode = decode_gltf,
    });
    registrar.format<Model>({
        .id = "larder.glb",
        .extensions = {"glb"},
        .max_file_size = 1024 * mebibyte,
        .sniff = [](sdk::Bytes prefix) { return sdk::as_text(prefix).starts_with("glTF"); },
        .decode = decode_glb,
    });
    registrar.format<Model>({
        .id = "larder.obj",
        .extensions = {"obj"},
        .max_file_size = 256 * mebibyte,
        .decode = decode_obj,
    });
}

} // namespace
} // namespace larder::model

LARDER_PLUGIN("larder.model", LARDER_RELEASE, larder::model::start, "larder.data", "larder.material")
