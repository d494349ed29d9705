// The two containers, and what a document says of itself.
#include "gltf/document.hpp"

#include <larder/sdk/material.hpp>

#include <fmt/core.h>

namespace larder::model {
namespace {

using namespace gltf;
using sdk::Bytes;
using sdk::Error;

constexpr auto other_extensions = std::to_array<std::string_view>(
    {"EXT_texture_webp", "KHR_lights_punctual", "KHR_materials_emissive_strength", "KHR_materials_unlit",
     "KHR_mesh_quantization", "KHR_texture_transform"});

bool is_supported(std::string_view name) {
    return std::ranges::count(other_extensions, name) > 0 ||
           std::ranges::count(sdk::material_extensions(), name, &sdk::MaterialExtension::name) > 0;
}

void check_version(const Json& asset) {
    const Json version = asset["version"];
    const auto needed = asset.get<std::string_view>("minVersion", "2.0");
    const auto stated = version.as<std::string_view>();
    if (!stated.starts_with("2.") || needed != "2.0") {
        throw Error("unsupported",
                    fmt::format("it is glTF {}, and only 2.0 is supported", needed != "2.0" ? needed : stated),
                    version.place());
    }
}

void check_extensions(const sdk::DecodeCx& cx, const Json& root) {
    std::string lacking;
    for (const Json& required : list(root, "extensionsRequired")) {
        if (const auto name = required.as<std::string_view>(); !is_supported(name)) {
            lacking.append(lacking.empty() ? "" : ", ").append(name);
        }
    }
    if (!lacking.empty()) {
        throw Error("unsupported",
                    fmt::format("it requires {}, which is not supported; export it without", lacking),
                    root["extensionsRequired"].place());
    }
    for (const Json& used : list(root, "extensionsUsed")) {
        if (const auto name = used.as<std::string_view>(); !is_supported(name)) {
            cx.warn("unsupported", fmt::format("what it says with the extension {} is ignored", name),
                    used.place());
        }
    }
}

void read_document(const sdk::DecodeCx& cx, Bytes text, std::optional<Bytes> binary, Model& model) {
    Document document{cx, Json::of(cx, text)};
    const Json& root = document.root;
    check_version(root["asset"]);
    check_extensions(cx, root);
    document.views = read_views(cx, root, binary);
    document.accessors =
        read_list(root, "accessors", [&](const Json& accessor) { return Accessor(accessor, document.views); });

    read_meshes(document, model);
    read_nodes(document, model);
    read_animations(document, model);
    read_materials(document, model);
    model.copyright = keep_text(cx, root["asset"], "copyright");
    model.extras = keep_extras(cx, root);
}

struct Chunk {
    std::string_view type;
    Bytes bytes;
};

Chunk take_chunk(Bytes& rest) {
    constexpr std::size_t header_size = 8;
    if (rest.size() < header_size || load<std::uint32_t>(rest.data()) > rest.size() - header_size) {
        throw Error("parse", "a chunk runs past the end of the file");
    }
    const Chunk chunk{sdk::as_text(rest.subspan(4, 4)),
                      rest.subspan(header_size, load<std::uint32_t>(rest.data()))};
    rest = rest.subspan(header_size + chunk.bytes.size());
    return chunk;
}

} // namespace

void decode_gltf(sdk::DecodeCx& cx, Model& model) {
    read_document(cx, cx.bytes(), std::nullopt, model);
}

void decode_glb(sdk::DecodeCx& cx, Model& model) {
    using namespace std::string_view_literals;
    constexpr std::size_t header_size = 12;
    const Bytes file = cx.bytes();
    if (file.size() < header_size || !cx.text().starts_with("glTF")) {
        throw Error("parse", "it does not start as binary glTF does");
    }
    if (const auto version = load<std::uint32_t>(&file[4]); version != 2) {
        throw Error("unsupported", fmt::format("it is binary glTF {}, and only 2 is supported", version));
    }
    const auto length = load<std::uint32_t>(&file[8]);
    if (length > file.size() || length < header_size) {
        throw Error("parse", fmt::format("it should have {} bytes, but has {}", length, file.size()));
    }

    Bytes rest = file.first(length).subspan(header_size);
    const Chunk first = take_chunk(rest);
    if (first.type != "JSON") {
        throw Error("parse", "its first chunk is not JSON");
    }
    const Chunk second = rest.empty() ? Chunk{} : take_chunk(rest);
    // Some exporters pad the text with zeroes instead of spaces.
    const Bytes text = first.bytes.first(sdk::as_text(first.bytes).find_last_not_of('\0') + 1);
    read_document(cx, text, second.type == "BIN\0"sv ? std::optional(second.bytes) : std::nullopt, model);
}

} // namespace larder::model
